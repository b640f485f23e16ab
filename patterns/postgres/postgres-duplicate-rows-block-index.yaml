id: postgres-duplicate-rows-block-index
kind: cause
severity: error
confidence: likely
title: 'The unique index {{index}} cannot be built: its table holds duplicate rows'
cause: >-
  Two rows have the same value where the index allows one. In a restore, the dump itself holds both, unless the data was loaded
  twice: the index on the source was damaged, as after a change of collation, and let them in. In a migration, the rows are older
  than the rule, or a new unique column gave them all one default.
when:
  regex: could not create unique index "+(?P<index>[^"]+)
confirm:
  - summary: >-
      List the duplicates, for a restore in its target. Index scans are off, since a damaged index hides them. Keys with a NULL do
      not normally count, nor do rows outside a partial index.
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
      regex: 'could not create unique index "+(?P<index>[^"]+)'
      near: 'Key \((?P<columns>[\w, ]+)\)=\(.*\) is duplicated'
      within: 1
      same: log
  - maybe:
      regex: 'could not create unique index "+(?P<index>[^"]+)'
      near: 'Command was: (?:CREATE UNIQUE INDEX \S+ ON|ALTER TABLE ONLY) (?P<table>[\w.]+)'
      within: 2
      same: log
  - let: {key_columns: "default(columns, '').replace(' ', '')"}
remediations:
  - summary: >-
      If the rows are real duplicates, take a backup, and rename or merge them, through the application if you can, since other
      rows may refer to them. Run the failed statement again; after CREATE INDEX CONCURRENTLY, first drop the invalid index that
      it left. After a restore, mend the source too, and REINDEX it.
    risk: disruptive
    url: https://www.postgresql.org/docs/current/indexes-unique.html
  - summary: If the migration itself adds the column, change it to give each row its own value before it makes the column unique.
    risk: safe
verify: postgres-statement-passes
examples:
  match:
    - |
      pg_restore: error: could not execute query: ERROR:  could not create unique index "orders_number_key"
      DETAIL:  Key (shop, number)=(3, 1042) is duplicated.
      Command was: ALTER TABLE ONLY public.orders
  no_match:
    - 'ERROR:  duplicate key value violates unique constraint "orders_number_key"'
