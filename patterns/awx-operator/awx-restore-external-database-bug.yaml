id: awx-restore-external-database-bug
kind: cause
severity: error
confidence: confirmed
title: 'The restore role fails on an external database: resolvable_db_host is undefined'
cause: >-
  Before operator 1.3.0 the restore role sets the database host only for a managed database. With an unmanaged one it hits an
  undefined variable. This is a bug in the role, not a problem with the CRDs or the backup.
when:
  all:
    - text: '''resolvable_db_host'' is undefined'
    - use: awx-is-no-sibling-product
explains: [playbook-failed]
impact: true
fill:
  - use: awx-name-the-restore
  - let: {fixed_in: "'1.4.0'"}
remediations:
  - summary: >-
      Upgrade to operator 1.3.0 or later, which sets the host for both kinds. Prefer 1.4.0: chart 1.3.0 names a wrong image.
    risk: disruptive
    url: https://github.com/ansible/awx-operator/pull/1211
  - use: awx-upgrade-with-kustomize
  - use: awx-upgrade-with-helm
  - use: awx-replace-the-sidecar
verify: awx-restore-finishes
examples:
  match:
    - |
      TASK [Set pg_restore command] ***
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'resolvable_db_host' is undefined\n\nThe error appears to be in '/opt/ansible/roles/restore/tasks/postgres.yml': line 9, column 3"}
  no_match:
    - |
      TASK [Connect] ***
      fatal: [localhost]: FAILED! => {"msg": "'db_host' is undefined"}
