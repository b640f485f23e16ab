id: aap-backup-before-install-finished
kind: cause
severity: error
confidence: likely
title: The backup misses the name of a Secret in the status of the EDA or Galaxy resource
cause: >-
  The backup role reads the names of the Secrets from the status of the resource, which the operator writes as it installs. The
  one in the message is not there yet.
when:
  regex: status is not set on (?:the )?(?:EDA|eda|[Gg]alaxy|[Pp]ulp|automationhub) object yet
  without: \{\{
explains: [playbook-failed]
impact: true
remediations:
  - summary: >-
      Let the EDA or Galaxy resource finish installing. If it does not, fix the task that fails in the operator's log. The backup
      is retried.
    risk: safe
    url: https://github.com/ansible/eda-server-operator/blob/main/roles/backup/README.md
verify:
  - summary: The backup's status shows a backupDirectory.
    command: kubectl -n {{namespace}} get <edabackup-or-galaxybackup> <backup-name> -o jsonpath='{.status.backupDirectory}'
    otherwise: Give the operator's new log to awx-rca.
examples:
  match:
    - 'fatal: [localhost]: FAILED! => {"changed": false, "msg": "dbFieldsEncryptionSecret status is not set on EDA object yet"}'
  no_match:
    - 'fatal: [localhost]: FAILED! => {"changed": false, "msg": "All assertions passed"}'
