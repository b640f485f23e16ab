id: receptor-work-unsigned
kind: cause
severity: error
confidence: likely
title: '{{fault|Unsigned work is sent to an execution node that requires a signature}}'
cause: >-
  The node's receptor.conf has verifysignature on and the work arrived with no signature, or that field is neither true nor false
  and receptor does not start. AWX 21.9.0 has both faults: it skips work signing and leaves verifysignature empty in the install
  bundle. On other releases, the control plane's receptor.conf has no work-signing section, or the work was submitted by
  hand without --signwork.
when:
  any:
    - text: 'could not verify signature: signature is empty'
    - all:
        - text: error setting field verifysignature in command work-command
        - let: {fault: "'Receptor cannot start: verifysignature in its work-command is neither true nor false'"}
confirm:
  - summary: >-
      See whether the control plane has a work-signing section.
    command: kubectl -n {{namespace}} exec deploy/{{task_deployment|<awx_name>-task}} -c {{awx_name}}-ee -- grep -A2 work-signing /etc/receptor/receptor.conf
explains: [awx-execution-node-unavailable, receptor-config-invalid]
impact: true
fill:
  - use: awx-node-is-named
  - use: awx-task-deployment-is-named
remediations:
  - summary: Upgrade AWX, and then reinstall the node from a new install bundle.
    if: AWX is 21.9.0
    when: {fact: awx_version, version: '>=21.9.0, <21.10.0'}
    risk: disruptive
    url: https://github.com/ansible/awx/issues/13234
  - summary: 'Set verifysignature: true in the node''s receptor.conf, and start receptor.'
    if: receptor does not start, and AWX is not 21.9.0
    when: {expr: onlyRulesOut(fault != null)}
    command: sudoedit /etc/receptor/receptor.conf && sudo systemctl restart receptor
    risk: safe
  - summary: >-
      Go back to the receptor.conf that the operator generates, or add a work-signing section with AWX's private key to yours. The
      task pod must restart, which ends running jobs.
    if: the signature is empty, and the control plane's file has no such section
    risk: disruptive
    url: https://github.com/ansible/receptor/blob/devel/docs/source/user_guide/workceptor.rst
verify: awx-node-is-ready
examples:
  match:
    - 'Remote error: ERROR: could not verify signature: signature is empty'
    - 'Error: error loading config file: error setting field verifysignature in command work-command: invalid syntax'
  no_match:
    - 'could not verify signature: token is expired by 3m'
