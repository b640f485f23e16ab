id: postgres-data-files-damaged
kind: cause
severity: critical
confidence: likely
title: Files in PostgreSQL's data directory are missing or corrupt
cause: >-
  The server cannot find or read a file of the database. Something outside PostgreSQL removed or damaged it: a cleaner on
  a data directory under /tmp, a volume deleted or remounted under the running pod, a copy that dropped empty directories,
  two servers on one volume, or failing storage.
when:
  any:
    - regex:
        - 'could not open (?:relation mapping )?file "+(?:base/\d+/|global/)[^"]*"+.{0,40}: No such file or directory'
        - 'could not open directory "+(?P<lost_dir>pg_(?:wal|xlog|xact|clog|commit_ts|dynshmem|notify|serial|snapshots|subtrans|twophase|multixact|replslot|tblspc|logical|stat)[a-z_/]*)"+: No such file or directory'
        - invalid page (?:header )?in block \d+ of relation
        - could not read blocks? [\d.]+ in file .*read only \d+ of
        - 'missing chunk number \d+ for toast value(?: \d+ in (?P<statistics>pg_toast_2619)\b)?'
        - contains unexpected zero page at block
        - page verification failed, calculated checksum
        - '"base/\d+"+ is not a valid data directory'
        - could not find the (?P<no_control_file>database) system
        - 'The database subdirectory "[^ ]+" is missing'
      without: statistics
      not_near: 'pg_control"+: Permission denied'
    - regex:
        - (?P<replication_state>replication) checkpoint has wrong magic
        - (?P<replication_state>replication) slot file "[^"]+" has wrong magic
        - could not open critical system index
        - relation mapping file "[^"]+" contains (?:invalid data|incorrect checksum)
confirm:
  - summary: >-
      If the error names a file such as base/16384/17220 and the server runs, see what its last number belongs to. The kind i is
      an index.
    command: >-
      kubectl -n {{namespace}} exec -it {{db_pod|<postgres-pod>}} -- psql -U {{superuser|<superuser>}} -d
      {{db_name|<database-name>}} -c 'SELECT relname, relkind FROM pg_class WHERE oid = pg_filenode_relation(0, <file-number>)'
explains: [postgres-startup-failed, awx-server-error, awx-job-error, awx-process-exited, job-failed, playbook-failed, postgres-backend-crashed]
impact: true
fill:
  - use: postgres-server-and-client
remediations:
  - if: it could not find the database system
    when: {expr: "no_control_file != null"}
    summary: >-
      Check that PGDATA and the mounted volume are the right ones, and that no restore or copy into it is unfinished. The data may
      be intact elsewhere.
    risk: safe
  - use: postgres-copy-the-volume
  - if: a directory that may be empty is missing
    when: {expr: "default(lost_dir, '').matches('^pg_(?:commit_ts|dynshmem|notify|serial|snapshots|twophase|replslot|tblspc|logical|stat)')"}
    summary: >-
      If a copy dropped empty directories, create {{lost_dir}} again in the data directory, owned by the server's user. Repeat it
      for each that the next start names, but not for pg_wal, pg_xact or pg_multixact, which are never empty.
    risk: safe
  - if: the damage is in an index
    when: {expr: "lost_dir == null && no_control_file == null && replication_state == null && statistics == null ? unsettled() : false"}
    summary: >-
      Start the server and rebuild the index, which blocks reads and writes of its table meanwhile.{{external_note|}}
    command: >-
      kubectl -n {{namespace}} exec -it {{db_pod|<postgres-pod>}} -- psql -U {{superuser|<superuser>}} -d
      {{db_name|<database-name>}} -c 'REINDEX INDEX <index>'
    risk: disruptive
    url: https://www.postgresql.org/docs/current/sql-reindex.html
  - if: the message speaks of a replication checkpoint or slot
    when: {expr: "replication_state != null"}
    summary: >-
      Only replication state is unreadable. With the server stopped, move the slot's directory out of pg_replslot, or for the
      checkpoint move pg_logical/replorigin_checkpoint away. That slot's consumer, or this server's subscriptions, must then be
      set up again.
    risk: disruptive
  - if: the missing chunk is in pg_toast_2619
    when: {expr: "statistics != null"}
    summary: >-
      That table holds only the planner's statistics. If the error recurs, delete the rows of pg_statistic as a superuser, and run
      ANALYZE.
    risk: disruptive
  - summary: >-
      If nothing milder mends it, rebuild the instance from a healthy member, or restore a backup into a new volume on durable
      storage. What was written since that backup is lost.
    risk: destructive
    url: https://www.postgresql.org/docs/current/continuous-archiving.html
verify:
  - summary: What failed now passes, and this reads every table without an error. It does not read indexes.
    command: >-
      kubectl -n {{namespace}} exec -it {{db_pod|<postgres-pod>}} -- pg_dump -U {{superuser|<superuser>}} -f /dev/null
      {{db_name|<database-name>}}
    otherwise: >-
      Give its error and the node's kernel log to awx-rca or to whoever helps you. New damage means that the storage is still
      failing.
examples:
  match:
    - 'ERROR:  could not read blocks 0..0 in file "base/5/16402": read only 0 of 8192 bytes'
    - 'FATAL:  could not open file "global/pg_filenode.map": No such file or directory'
    - 'ERROR:  invalid page in block 412 of relation base/16401/17220'
    - 'PANIC:  replication checkpoint has wrong magic 0 instead of 307747550'
    - 'FATAL:  could not open directory "pg_notify": No such file or directory'
    - 'ERROR:  missing chunk number 0 for toast value 51234 in pg_toast_2619'
    - 'ERROR:  index "orders_pkey" contains unexpected zero page at block 17'
    - 'WARNING:  page verification failed, calculated checksum 4021 but expected 3977'
    - 'FATAL:  "base/16384" is not a valid data directory'
    - 'postgres: could not find the database system'
    - 'PANIC:  replication slot file "pg_replslot/db_2/state" has wrong magic number: 0 instead of 17112225'
    - 'PANIC:  could not open critical system index 2662'
    - 'FATAL:  relation mapping file "global/pg_filenode.map" contains invalid data'
    - 'DETAIL:  The database subdirectory "base/16384" is missing.'
  no_match:
    - 'FATAL:  could not open file "global/pg_filenode.map": Permission denied'
    - |
      postgres: could not find the database system
      Expected to find it in the directory "/srv/db",
      but could not open file "/srv/db/global/pg_control": Permission denied
    - 'ERROR:  could not open directory "pg_log": No such file or directory'
