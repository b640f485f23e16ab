id: awx-backup-status-not-set
kind: cause
severity: error
confidence: likely
title: The AWXBackup cannot find a Secret through the status of the AWX resource
cause: >-
  The backup reads the names of the Secrets from the status of the AWX resource, which the operator writes only at the end of a
  successful reconcile. This instance has never finished one, or the Secret named there was deleted.
when:
  all:
    - any:
        - text:
            - status is not set on AWX object yet
            - status is not set on the AWX object yet
          without: \{\{
        - regex: has no attribute '(?:postgresConfigurationSecret|secretKeySecret|adminPasswordSecret|broadcastWebsocketSecret)'
          near: roles/backup|Get PostgreSQL configuration|Get secret name
    - use: awx-is-no-sibling-product
confirm:
  - summary: See which Secrets the status names.
    command: kubectl -n {{namespace}} get awx {{awx_name}} -o jsonpath={.status}
explains: [playbook-failed]
impact: true
fill:
  - use: awx-name-the-backup
remediations:
  - summary: Mend what keeps the AWX resource from finishing a run. The backup then goes on by itself.
    risk: safe
    url: https://github.com/ansible/awx-operator/blob/2.19.1/roles/backup/README.md
  - summary: >-
      If the status names a Secret that is gone, create it again with the values that it had. A new password would not fit the
      database.
    risk: safe
  - use: awx-check-the-spec
verify: awx-backup-finishes
examples:
  match:
    - |
      TASK [Fail early if secret name status is not set] ***
      fatal: [localhost]: FAILED! => {"msg": "secretKeySecret status is not set on AWX object yet"}
    - |
      TASK [Fail early if secret name status is not set] ***
      fatal: [localhost]: FAILED! => {"msg": "adminPasswordSecret status is not set on the AWX object yet"}
    - |
      TASK [Get PostgreSQL configuration] ***
      fatal: [localhost]: FAILED! => {"msg": "'dict object' has no attribute 'postgresConfigurationSecret'"}
  no_match:
    - 'msg: "{{ item }} status is not set on AWX object yet"'
