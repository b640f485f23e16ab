id: postgres-restore-target-not-empty
kind: cause
severity: error
confidence: likely
title: The restore fails because the target database is not empty
cause: >-
  The dump is being loaded into a database that already holds some of its objects or rows. Even --clean cannot drop the
  inherited constraints and indexes of partitioned tables, such as AWX's job events, one by one, so objects already exist and rows
  are duplicated.
when:
  any:
    - regex: 'could not execute query: ERROR: +(?:cannot drop |(?:relation|constraint|type|schema|function) .* already exists|multiple primary keys)'
      without: schema "public"|currently open database|a template database
    - regex:
        - cannot drop inherited constraint
        - cannot drop index \S+ because index \S+ requires it
      # A migration, or a DROP typed by hand, meets the same refusals.
      near: 'pg_restore|Command was: |psql:\S+:\d+: '
      not_near: (?i)django\.db|psycopg|alembic|flyway|liquibase|PSQLException|ActiveRecord
    - regex: 'pg_restore: .*COPY failed for table .*duplicate key value'
explains: [playbook-failed, job-failed, container-failed]
explained_by: [awx-restore-database-not-empty]
impact: true
fill:
  - use: postgres-server-and-client
remediations:
  - summary: >-
      Restore into a new, empty database, before the application has run its migrations there. Point the application at it
      afterwards. An SQL dump takes psql -f in place of pg_restore. A dump of data only needs the tables to be there, and empty.
    command: >-
      createdb -h <database-host> -U {{superuser|<superuser>}} -T template0 -O {{db_user|<role-name>}} <new-database> &&
      pg_restore -h <database-host> -U {{db_user|<role-name>}} --no-owner -d <new-database> <dump-file>
    risk: safe
    url: https://www.postgresql.org/docs/current/app-pgdump.html
verify: command-succeeds
examples:
  match:
    - 'pg_restore: error: could not execute query: ERROR:  cannot drop inherited constraint "orders_2025_pkey" of relation "orders_2025"'
    - 'psql:shop.sql:31: ERROR:  cannot drop index public.orders_2025_idx because index public.orders_idx requires it'
    - 'pg_restore: error: COPY failed for table "orders": ERROR:  duplicate key value violates unique constraint "orders_pkey"'
  no_match:
    - 'pg_restore: error: could not execute query: ERROR:  role "shop" does not exist'
    - 'pg_restore: error: could not execute query: ERROR:  could not create unique index "orders_number_key"'
    - 'django.db.utils.ProgrammingError: cannot drop inherited constraint "orders_2025_pkey" of relation "orders_2025"'
    - 'pg_restore: error: could not execute query: ERROR:  cannot drop the currently open database'
    - |
      ERROR:  cannot drop index orders_2025_idx because index orders_idx requires it
      HINT:  You can drop index orders_idx instead.
