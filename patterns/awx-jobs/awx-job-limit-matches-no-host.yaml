id: awx-job-limit-matches-no-host
kind: cause
severity: error
confidence: likely
title: The job's limit or host pattern matches no host in its inventory
cause: >-
  The inventory has hosts, but the Limit or pattern leaves no enabled one to run on. The name is misspelt or differs in case, the
  hosts are disabled, the inventory has not been synced since they were added, or the template uses another inventory.
when:
  regex:
    - 'leaves us with no hosts to target'
    - 'Specified hosts and/or --limit does not match any hosts'
    - 'Specified --limit does not match any hosts'
  from: (?&awx-job-containers)
confirm:
  - summary: List the inventory's hosts, and whether each is enabled.
    command: awx hosts list --inventory <inventory-id> --all -f human --filter name,enabled
explains: [playbook-failed]
impact: true
remediations:
  - summary: >-
      Set the Limit to a host or group of the inventory, spelt as it is there. One that a launch, a schedule or a workflow gives
      overrides the template's, so correct it there.
    command: awx job_templates modify <template> --limit <host-or-group>
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/docsite/rst/administration/troubleshooting.rst
  - summary: Enable the host.
    if: the host is disabled
    command: awx hosts modify <host-id> --enabled true
    risk: safe
  - summary: Sync the inventory's source, or give the template the inventory that has the host.
    if: the host is not listed
    risk: safe
verify: job-passes
examples:
  match:
    - 'ERROR! Specified inventory, host pattern and/or --limit leaves us with no hosts to target.'
    - 'ERROR! Specified hosts and/or --limit does not match any hosts'
    - 'ERROR! Specified --limit does not match any hosts'
  no_match:
    - '[WARNING]: provided hosts list is empty, only localhost is available'
