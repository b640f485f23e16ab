id: awx-restore-directory-not-found
kind: cause
severity: error
confidence: confirmed
title: The AWXRestore does not find its backup directory on the backup volume
cause: >-
  The restore pod mounts the claim at /backups, so backup_dir must be /backups/ followed by the name of a directory at the top
  of that volume. A path on the node, or files copied to another volume, are not found. With backup_name, the directory
  comes from the status of that AWXBackup, and is no longer on the claim.
when:
  all:
    - any:
        - text: does not exist, see the backupDirectory status
          without: \{\{|on your (?:EDA|Galaxy|Pulp)
        - all:
            - use: operator-task-failed
              with: No such file or directory|missing operand
            - expr: task == 'Check to make sure backup directory exists on PVC'
    - use: awx-is-no-sibling-product
confirm:
  - summary: List the directories of the backups.
    command: kubectl -n {{namespace}} get awxbackups -o custom-columns=:.metadata.name,:.status.backupClaim,:.status.backupDirectory
explains: [playbook-failed]
impact: true
fill:
  - use: awx-name-the-restore
remediations:
  - summary: Set backup_dir to a directory that the claim holds. The restore then replaces the database with that backup.
    command: >-
      kubectl -n {{namespace}} patch awxrestore {{restore}} --type=merge -p '{"spec": {"backup_dir": "/backups/<directory>"}}'
    risk: disruptive
    url: https://github.com/ansible/awx-operator/blob/2.19.1/roles/restore/README.md
verify: awx-restore-finishes
examples:
  match:
    - |
      TASK [Check to make sure backup directory exists on PVC] ***
      fatal: [localhost]: FAILED! => {"changed": true, "rc": 1, "stderr": "stat: cannot statx '/data/nightly': No such file or directory"}
    - |
      TASK [Fail early if backup dir provided does not exist] ***
      fatal: [localhost]: FAILED! => {"msg": "/backups/nightly does not exist, see the backupDirectory status on your AWXBackup for the correct backup_dir."}
  no_match:
    - |
      fatal: [localhost]: FAILED! => {"msg": "/backups/nightly does not exist, see the backupDirectory status on your EDABackup for the correct backup_dir."}
    - 'stat: cannot statx ''/data/nightly'': No such file or directory'
