id: pgbackrest-repo-full
kind: cause
severity: critical
confidence: likely
title: The pgBackRest backup repository is full
cause: >-
  pgBackRest has no space left to write in its repository, so backups and WAL archiving fail, and unarchived WAL then fills the
  data volume too. Without a retention setting and regular full backups, nothing in the repository ever expires. If the path in
  the message is not in the repository, as in a restore, that other disk is the full one.
when:
  regex: \[28\] No space left on device
  with: repo\d|remote-\d|/pgbackrest/|backrest|/archive/|/backup/
  without: '''/(?:pgdata|pgwal|tmp|var/spool|var/log|var/lib/postgresql/(?:data|\d+)|var/lib/pgsql/(?:data|\d+)|home/postgres/pgdata)/|pg_(?:wal|xlog)/RECOVERY'
explains: [postgres-wal-archiving-failed, pgbackrest-wal-not-archived, pgbackrest-stanza-missing, job-failed, container-failed, reconcile-failed]
impact: true
fill:
  - use: find-the-postgres-cluster
  - all:
      - regex: '\b(?P<repo>repo[1-4])\b.*No space left on device'
        same: subject
remediations:
  - summary: Enlarge the repository's volume or disk, or add inodes if those ran out.
    risk: safe
    url: https://github.com/CrunchyData/postgres-operator/issues/3295
  - if: Crunchy PGO runs it
    when: {use: crunchy-runs-it}
    summary: Raise the size on the PostgresCluster. The position in its list of repos counts from 0. The StorageClass must allow expansion.
    command: >-
      kubectl -n {{db_namespace|<cluster-namespace>}} patch postgrescluster {{db_cluster|<cluster-name>}} --type=json -p
      '[{"op":"replace","path":"/spec/backups/pgbackrest/repos/<position>/volume/volumeClaimSpec/resources/requests/storage","value":"<new-size>"}]'
    risk: safe
  - summary: >-
      Where the repository is, expire old backups, which needs a little free space itself. Then keep that retention in the
      configuration, and schedule full backups. Backups and WAL beyond it are deleted for good.
    command: pgbackrest expire --stanza={{stanza}} --{{repo|repo<number>}}-retention-full=<backups-to-keep>
    risk: destructive
    url: https://pgbackrest.org/command.html#command-expire
verify: pgbackrest-check-passes
examples:
  match:
    - 'ERROR: [064]: unable to write ''/pgbackrest/repo1/archive/db/16-1/0000000100000002/x.gz.pgbackrest.tmp'': [28] No space left on device'
  no_match:
    - 'OSError: [Errno 28] No space left on device'
    - 'ERROR: [064]: unable to write ''/var/spool/pgbackrest/archive/db/in/000000010000000000000007.pgbackrest.tmp'': [28] No space left on device'
    - 'ERROR: [064]: unable to write ''/srv/db/pg_wal/RECOVERYXLOG.pgbackrest.tmp'': [28] No space left on device'
