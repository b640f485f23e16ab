id: postgres-restore-client-older-than-dump
kind: cause
severity: error
confidence: likely
title: The dump, or the tool that loads it, is of a newer PostgreSQL version than what has to read it
cause: >-
  An older pg_restore does not know the archive format of a newer pg_dump. A server before 17 does not know transaction_timeout,
  which pg_dump 17 and later write into SQL dumps, and pg_restore 17 and later send even for an old dump. That error alone loses
  no data, unless the restore stops at its first error.
when:
  regex:
    - (?P<format>unsupported) version \([\d.]+\) in file header
    - unrecognized configuration parameter "+transaction_timeout
  without: 'transaction_timeout"+ in file'
  # An application that sets it is not restoring anything.
  not_near: (?i)SET (?:LOCAL |SESSION )?transaction_timeout *(?:=|TO) *'?[1-9]|psycopg|PSQLException|SHOW transaction_timeout
explains: [playbook-failed, job-failed, container-failed]
explained_by: [awx-restore-dump-newer-than-tool]
impact: true
fill:
  - use: postgres-server-and-client
remediations:
  - summary: >-
      For "unsupported version", use a pg_restore at least as new as the pg_dump that made the file, or dump again with the tools
      of the target server's version.
    risk: safe
    url: https://www.postgresql.org/docs/current/app-pgdump.html
  - if: the server does not know transaction_timeout
    when: {expr: "format == null"}
    summary: >-
      If that was the only error and the restore went on, nothing is missing. If it stopped, use pg_dump and pg_restore of the
      server's major version, or delete the SET transaction_timeout line from an SQL dump.
    risk: safe
  - if: an AWXRestore ran it
    when: {expr: "format != null && client_is_awx"}
    summary: Create the AWXRestore again with the postgres_image and postgres_image_version that the AWXBackup had.
    risk: safe
verify: command-succeeds
examples:
  match:
    - 'pg_restore: error: unsupported version (1.15) in file header'
    - 'pg_restore: error: could not execute query: ERROR:  unrecognized configuration parameter "transaction_timeout"'
  no_match:
    - 'pg_restore: error: input file does not appear to be a valid archive'
    - 'LOG:  unrecognized configuration parameter "transaction_timeout" in file "/etc/postgresql/postgresql.conf" line 40'
    - |
      ERROR:  unrecognized configuration parameter "transaction_timeout"
      STATEMENT:  SET transaction_timeout = '30s'
