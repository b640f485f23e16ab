id: awx-database-password-breaks-shell
kind: cause
severity: error
confidence: likely
title: Special characters in the database password break the shell command of the operator
cause: >-
  The operator puts the PostgreSQL password on a shell command line for backup, migration and upgrade. Older versions do not quote
  it, so characters such as & ; $ or a space cut it off and pg_dump runs without a password. Quotes in it still break the backup
  in current versions. An empty password in the Secret also gives "no password supplied".
when:
  all:
    - any:
        # Operators that print keepalive_pid quote the password.
        - all:
            - text: 'fe_sendauth: no password supplied'
              near: 'Write pg_dump|Stream backup from pg_dump|"return_code": \d+, "stderr": "(?:bash: .*\s+)?Password: '
              not_near: keepalive_pid
              within: 3
            - unless:
                - {fact: awx_operator_version, version: '>=1.1.4'}
        - all:
            - use: operator-task-failed
              with: unexpected EOF while looking for matching|syntax error near unexpected token|No closing quotation
            - expr: task in ['Write pg_dump to backup on PVC', 'Stream backup from pg_dump to the new postgresql container']
    - use: awx-is-no-sibling-product
explains: [awx-backup-dump-failed, awx-database-copy-failed, postgres-password-not-supplied]
impact: true
fill:
  - use: awx-name-the-resource
  - all: [{object: AWX, as: a, where: a.metadata.name == awx_name}, {let: {secret: "awxSecretFor(a, 'postgres_configuration_secret')"}}]
remediations:
  - summary: >-
      Upgrade the operator: backup and migration quote the password from 0.19.0, the PostgreSQL upgrade from 1.1.4.
    risk: disruptive
    url: https://github.com/ansible/awx-operator/pull/838
    if: the operator is older than 1.1.4
    when: {fact: awx_operator_version, version: '<1.1.4'}
  - summary: >-
      Give the database user a password of letters and digits, and put it in the Secret. For the managed database, run psql in its
      pod. AWX cannot log in until the operator has replaced its pods. In a migration, look at the old database's password too.
    command: >-
      psql -h <database-host> -U <database-user> -d <database> -c '\password' && kubectl -n {{namespace}} patch secret {{secret|<database-secret>}} --type=merge -p '{"stringData": {"password": "<new-password>"}}' && kubectl -n {{namespace}} rollout restart deployment/awx-operator-controller-manager
    risk: disruptive
    url: https://github.com/ansible/awx-operator/blob/2.19.1/docs/user-guide/database-configuration.md
verify: awx-resource-reconciles
examples:
  match:
    - |
      TASK [Stream backup from pg_dump to the new postgresql container] ***
      fatal: [localhost]: FAILED! => {"changed": true, "rc": 1, "stderr": "pg_dump: error: connection to server failed: fe_sendauth: no password supplied"}
    - |
      TASK [Write pg_dump to backup on PVC] ***
      fatal: [localhost]: FAILED! => {"changed": true, "rc": 2, "stderr": "bash: -c: line 18: unexpected EOF while looking for matching `''"}
  no_match:
    - |
      TASK [Stream backup from pg_dump to the new postgresql container] ***
      fatal: [localhost]: FAILED! => {"rc": 1, "stderr": "pg_dump: error: fe_sendauth: no password supplied", "stdout": "keepalive_pid: 31"}
    - |
      TASK [Dump the shop] ***
      fatal: [db1]: FAILED! => {"rc": 1, "stderr": "Password: pg_dump: error: fe_sendauth: no password supplied"}
    - 'psql: error: fe_sendauth: no password supplied'
