id: aap-database-datestyle-not-iso
kind: cause
severity: critical
confidence: confirmed
title: The database's DateStyle is not ISO, so timestamps cannot be read
cause: >-
  psycopg 3 parses timestamps with a time zone only in ISO style. A server set to another, such as Redwood on EDB, breaks an
  application such as AWX with the upgrade that brings psycopg 3.
when:
  text: parse timestamptz with DateStyle
explains: [awx-migration-failed, awx-process-exited, awx-server-error]
impact: true
remediations:
  - summary: >-
      Set the style for this database, as its owner. That changes how dates are written and read for all of its clients. Then
      restart the application, so that it connects anew.
    command: psql -h <database-host> -U <owner> -d <database> -c "ALTER DATABASE <database> SET datestyle = 'iso, mdy'"
    risk: disruptive
    url: https://github.com/ansible/aap-docs/blob/main/downstream/modules/platform/proc-operator-troubleshoot-ext-db.adoc
verify:
  - summary: A new session prints "ISO, MDY".
    command: psql -h <database-host> -U <owner> -d <database> -c 'SHOW datestyle'
    otherwise: Look for a DateStyle on the role (\drds in psql), or PGDATESTYLE in the client's environment.
examples:
  match:
    - "NotImplementedError: can't parse timestamptz with DateStyle 'SQL, DMY': '04/03/2024 10:12:01.31 UTC'"
  no_match:
    - datestyle = 'iso, mdy'
