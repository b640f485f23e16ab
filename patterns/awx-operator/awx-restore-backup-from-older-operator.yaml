id: awx-restore-backup-from-older-operator
kind: cause
severity: error
confidence: likely
title: The backup was made by an operator too old for this restore role
cause: >-
  From operator 1.1.0 the restore expects previous_deployment_name and the receptor Secrets in the backup. Backups made by older
  operators do not have them, so the restore fails on an undefined variable. It fails as well if
  previous_deployment_name in the file awx_object was changed by hand, and no longer fits the names in secrets.yml.
when:
  any:
    - text: '''previous_deployment_name'' is undefined'
    - all:
        - use: operator-task-failed
        - expr: task in ['Set tmp dict for receptor secrets', 'Set new receptor secret names']
    - regex:
        - '"EventData\.Task": ?"Set tmp dict for receptor secrets"'
        - '"EventData\.Task": ?"Set new receptor secret names"'
      with: runner_on_failed
# This task is reached only where the backup, or someone by hand, gave previous_deployment_name.
sure_if:
  unless:
    - all:
        - use: awx-task-failed
        - expr: task == 'Set tmp dict for receptor secrets'
explains: [awx-operator-task-censored]
impact: true
fill:
  - use: awx-name-the-restore
remediations:
  - summary: >-
      Restore with the operator version that made the backup, then upgrade. Do so where no newer AWX operator runs: the old one
      would overwrite its CRDs, and downgrade any AWX in its namespace.
    risk: disruptive
    url: https://github.com/ansible/awx-operator/pull/1107
verify: awx-restore-finishes
examples:
  match:
    - |
      TASK [Set new receptor secret names] ***
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'previous_deployment_name' is undefined\n\nThe error appears to be in '/opt/ansible/roles/restore/tasks/secrets.yml': line 9, column 3"}
    - '{"level":"error","event_type":"runner_on_failed","EventData.Task":"Set tmp dict for receptor secrets","error":"[playbook task failed]"}'
    - '{"level":"error","event_type":"runner_on_failed","EventData.Task":"Set new receptor secret names","error":"[playbook task failed]"}'
  no_match:
    - |
      TASK [Deploy] ***
      fatal: [localhost]: FAILED! => {"msg": "'deployment_name' is undefined"}
