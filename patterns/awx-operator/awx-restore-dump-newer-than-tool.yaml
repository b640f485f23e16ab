id: awx-restore-dump-newer-than-tool
kind: cause
severity: error
confidence: confirmed
title: pg_restore in the restore image is older than the pg_dump that made the AWX backup
cause: >-
  pg_restore cannot read an archive from a newer major version. The backup was made with a newer operator or a custom
  postgres_image, and the restore uses the default image of this operator.
when:
  all:
    - regex: unsupported version \(1\.\d+\) in file header
      near: (?&awx-backup-or-restore)
    - use: awx-is-no-sibling-product
explains: [awx-restore-load-failed, awx-database-copy-failed, postgres-restore-client-older-than-dump]
impact: true
fill:
  - use: awx-name-the-restore
remediations:
  - summary: >-
      Restore with the PostgreSQL image that made the backup, or with the operator version that made it. pg_restore 17 and later
      also needs a server of 17 or later.
    command: >-
      kubectl -n {{namespace}} patch awxrestore {{restore}} --type=merge -p '{"spec": {"postgres_image": "<image-of-the-backup>", "postgres_image_version": "<its-tag>"}}'
    risk: disruptive
    url: https://github.com/ansible/awx-operator/blob/2.19.1/roles/restore/README.md
verify: awx-restore-finishes
examples:
  match:
    - |
      TASK [Restore database dump to the new postgresql container] ***
      fatal: [localhost]: FAILED! => {"changed": true, "rc": 1, "stderr": "pg_restore: error: unsupported version (1.15) in file header"}
  no_match:
    - 'pg_restore: error: unsupported version (1.15) in file header'
