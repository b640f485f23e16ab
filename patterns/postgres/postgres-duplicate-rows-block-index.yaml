id: postgres-duplicate-rows-block-index
kind: cause
severity: error
confidence: likely
title: 'The unique index {{index}} cannot be built: its table holds duplicate rows'
cause: >-
  Two rows have the same value where the index allows one. In a restore, the dump itself holds both, unless the data was loaded
  twice: the index on the source was damaged, as after a change of collation, and let them in. In a migration, the rows are
  older than the rule.
when:
  regex: could not create unique index "+(?P<index>[^"]+)
confirm:
  - summary: List the duplicates. Index scans are turned off, since a damaged index hides them.
    command: >-
      kubectl -n {{namespace}} exec -it {{db_pod|<postgres-pod>}} -- psql -U {{superuser|<superuser>}} -d
      {{db_name|<database-name>}} -c 'SET enable_indexscan = off' -c 'SET enable_indexonlyscan = off' -c 'SELECT
      {{key_columns|<key-columns>}}, count(*) FROM {{table|<its-table>}} GROUP BY {{key_columns|<key-columns>}} HAVING count(*) >
      1'
explains: [playbook-failed, job-failed, container-failed, awx-restore-load-failed, awx-database-copy-failed]
explained_by: [postgres-restore-target-not-empty]
impact: true
fill:
  - use: postgres-server-and-client
  - maybe:
      regex: 'Key \((?P<columns>[\w, ]+)\)=\(.*\) is duplicated'
      same: log
  - maybe:
      regex: 'Command was: (?:CREATE UNIQUE INDEX \S+ ON|ALTER TABLE ONLY) (?P<table>[\w.]+)'
      same: log
  - let: {key_columns: "default(columns, '').replace(' ', '')"}
remediations:
  - summary: >-
      Take a backup, and rename or merge the duplicate rows, through the application if you can, since other rows may refer to
      them. Run the failed statement again. After a restore, mend the source too, and REINDEX it.
    risk: disruptive
    url: https://www.postgresql.org/docs/current/indexes-unique.html
verify: postgres-statement-passes
examples:
  match:
    - |
      pg_restore: error: could not execute query: ERROR:  could not create unique index "orders_number_key"
      DETAIL:  Key (shop, number)=(3, 1042) is duplicated.
      Command was: ALTER TABLE ONLY public.orders
  no_match:
    - 'ERROR:  duplicate key value violates unique constraint "orders_number_key"'
