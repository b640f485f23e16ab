id: awx-postgres-too-old
kind: cause
severity: critical
confidence: confirmed
title: AWX refuses to start because its PostgreSQL server is too old
cause: >-
  awx-manage checks the server version before every command and needs PostgreSQL 12 or later. An older external database stops
  it, and the pods show only the wait for migrations.
when:
  regex:
    - At a minimum, postgres version \d+ is required
    - Postgres version 12 is required
explains: [awx-waiting-for-migrations, awx-process-exited]
impact: true
remediations:
  - summary: >-
      Back up the external database, and upgrade its server with pg_upgrade or your provider's major version upgrade. Choose the
      version that the operator itself deploys: 15 since operator 2.13.0, 13 since 0.26.0.
    risk: disruptive
    url: https://github.com/ansible/awx-operator/blob/devel/docs/user-guide/database-configuration.md
verify:
  - summary: The check passes, and the pods get past the wait for migrations.
    command: kubectl -n {{namespace}} exec svc/{{awx_name}}-service -c {{awx_name}}-web -- awx-manage check
    otherwise: Check that the host in the PostgreSQL configuration Secret is the upgraded server.
examples:
  match:
    - At a minimum, postgres version 12 is required
    - 'Postgres version 12 is required'
  no_match:
    - PostgreSQL 15.6 on x86_64-redhat-linux-gnu
