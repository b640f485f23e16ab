id: receptor-signature-not-expected
kind: cause
severity: error
confidence: likely
title: AWX signs its work, but the execution node has no work type that verifies signatures
cause: >-
  The work-command in the node's receptor.conf lacks verifysignature: true, or the work-verification public key is missing, and
  receptor refuses signed work that it cannot verify. This happens when the file was written by hand or by an old install bundle. A
  node with no ansible-runner work-command at all, such as one installed from a hop node's bundle, says the same.
when:
  regex:
    - 'work type did not expect a signature'
    - 'could not verify signature: verifying key not specified'
    - 'the work verification public key is not specified'
explains: [awx-execution-node-unavailable]
impact: true
fill:
  - use: awx-node-is-named
remediations:
  - use: awx-reinstall-the-node
  - summary: >-
      See that there is a work-command of type ansible-runner with verifysignature: true, and a work-verification section with
      AWX's public key. Restarting receptor ends the node's running jobs.
    if: you keep receptor.conf by hand
    command: sudoedit /etc/receptor/receptor.conf && sudo systemctl restart receptor
    risk: disruptive
    url: https://github.com/ansible/awx/issues/16124
verify: awx-node-is-ready
examples:
  match:
    - 'Remote error: ERROR: work type did not expect a signature'
    - 'Remote error: ERROR: could not verify signature: verifying key not specified'
    - 'Error: VerifySignature for work command ''ansible-runner'' is true, but the work verification public key is not specified'
  no_match:
    - 'could not verify signature: signature is empty'
