id: awx-restore-objects-owned-by-other-role
kind: cause
severity: error
confidence: likely
title: pg_restore cannot restore AWX objects that belong to another database role
cause: >-
  The operator restores as the AWX user, which is no superuser in the sclorg image. The dump holds an extension or schema owned
  by postgres or another role, typically in a database that came from a Docker install or an external server. pg_restore ends
  with an error and the upgrade, migration or restore loops.
when:
  all:
    - any:
        - regex: 'ERROR: +must be (?:owner of (?:extension|schema)|member of role|able to SET ROLE)'
          near: (?&awx-backup-or-restore)
        - regex: 'could not execute query: ERROR: +role \W*(?P<absent_role>\w+)\W* does not exist'
          near: (?&awx-backup-or-restore)
    - use: awx-is-no-sibling-product
explains: [awx-restore-load-failed, awx-database-copy-failed, postgres-object-privilege-missing, postgres-role-missing]
impact: true
fill:
  - use: awx-name-the-resource
remediations:
  - summary: >-
      In the source database, give the object that the error names to the AWX user, or remove it if AWX does not use it. A restore
      then needs a new backup.
    risk: safe
    url: https://github.com/ansible/awx-operator/pull/2038
  - summary: >-
      Create the role {{absent_role}} without a login, let it own tables, and let the AWX user act as it. The command is for the
      managed PostgreSQL 15.
    command: kubectl -n {{namespace}} exec {{awx_name}}-postgres-15-0 -- psql -d awx -c 'CREATE ROLE "{{absent_role}}" NOLOGIN ROLE awx' -c 'GRANT CREATE ON SCHEMA public TO "{{absent_role}}"'
    risk: safe
    if: the error names a role that does not exist
    when: {expr: "absent_role != null"}
  - summary: >-
      Let the AWX user act as the superuser for the length of the copy, as later operator builds do. Until you undo it, AWX can read
      and change everything on the server. The command is for the managed PostgreSQL 15.
    command: kubectl -n {{namespace}} exec {{awx_name}}-postgres-15-0 -- psql -c 'GRANT postgres TO awx'
    undo: kubectl -n {{namespace}} exec {{awx_name}}-postgres-15-0 -- psql -c 'REVOKE postgres FROM awx'
    risk: weakens-security
    if: the objects belong to postgres
    when: {expr: "absent_role == null"}
  - summary: >-
      The failed attempt has left data in the target database. If the next one fails on objects that exist or cannot be dropped, it
      needs an empty database.
    risk: safe
verify: awx-resource-reconciles
examples:
  match:
    - |
      TASK [Stream backup from pg_dump to the new postgresql container] ***
      fatal: [localhost]: FAILED! => {"changed": true, "rc": 1, "stderr": "pg_restore: error: could not execute query: ERROR:  must be owner of extension plpgsql"}
    - |
      TASK [Restore database dump to the new postgresql container] ***
      fatal: [localhost]: FAILED! => {"msg": "pg_restore: error: could not execute query: ERROR:  role \"reporting\" does not exist"}
  no_match:
    - 'ERROR:  must be owner of extension citext'
