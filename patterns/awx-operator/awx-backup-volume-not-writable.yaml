id: awx-backup-volume-not-writable
kind: cause
severity: error
confidence: confirmed
title: 'The AWXBackup cannot write to its volume: permission denied under /backups'
cause: >-
  From operator 2.13 the backup pod uses the sclorg PostgreSQL image and runs as UID 26, without an fsGroup. The backup volume
  belongs to root or to the user of the older image, so the backup directory cannot be created. On OpenShift the pod has another
  UID, in group 0. With an older operator it runs as root, which an NFS export with root squash refuses.
when:
  regex: cannot (?:create directory|touch) \W{1,3}/backups/tower-openshift-backup[^ ]* Permission denied
explains: [playbook-failed]
impact: true
fill:
  - use: awx-name-the-backup
  - use: awx-find-the-backup-volume
remediations:
  - summary: >-
      From operator 2.13, on the node or the storage server, give the root of the backup volume to UID 26 and group 0. If other
      programs write to that directory, give the backups a volume of their own instead.
    command: sudo chown 26:0 {{volume_path|<volume-directory>}} && sudo chmod ug+rwx {{volume_path|<volume-directory>}}
    risk: safe
    url: https://github.com/ansible/awx-operator/issues/1830
  - summary: On the NFS server, give the root of the backup volume to the user that root is squashed to.
    command: sudo chown <anonymous-uid> {{volume_path|<volume-directory>}}
    risk: safe
    if: the backup runs as root, as before operator 2.13
    when: {fact: awx_operator_version, version: '<2.13.0'}
  - summary: >-
      Where you cannot reach the directory, back up with the Docker Hub image, which runs as root. That does not help on OpenShift or
      with root squash. The AWXRestore may then need the same image.
    command: >-
      kubectl -n {{namespace}} patch awxbackup {{backup}} --type=merge -p '{"spec": {"postgres_image": "docker.io/library/postgres", "postgres_image_version": "15"}}'
    undo: >-
      kubectl -n {{namespace}} patch awxbackup {{backup}} --type=merge -p '{"spec": {"postgres_image": null, "postgres_image_version": null}}'
    risk: weakens-security
    url: https://github.com/ansible/awx-operator/blob/2.19.1/roles/backup/README.md
verify: awx-backup-finishes
examples:
  match:
    - |
      TASK [Create directory for backup] ***
      fatal: [localhost]: FAILED! => {"changed": true, "rc": 1, "stderr": "mkdir: cannot create directory '/backups/tower-openshift-backup-2024-06-01-020000': Permission denied"}
  no_match:
    - 'mkdir: cannot create directory ''/backups/mysql'': Permission denied'
