id: postgres-stale-lock-file
kind: cause
severity: critical
confidence: likely
title: 'PostgreSQL will not start: {{file|its lock file}} says that another server is running, or is damaged'
cause: >-
  The lock file says that another server uses this data directory or socket. On a host that is often true: the server was started
  twice, or two have one port. After a crash or a killed pod the file may be stale, empty or damaged, and name a process id that
  something else now has. Two pods on one volume, as in a rolling update of a Deployment, would corrupt the database.
when:
  regex:
    - lock file "+(?P<file>[^"]*postmaster\.pid)"+ (?:already exists|is empty)
    - lock file "+(?P<file>[^"]*PGSQL\.\d+\.lock)"+ already exists
    - 'FATAL:  lock file "+(?P<file>[^"]*PGSQL\.\d+\.lock)"+ is empty'
    - bogus data in lock file "+(?P<file>[^"]+)
    - Is another postmaster \(PID \d+\) (?:running in data directory|using socket file)
    - (?P<orphans>pre-existing) shared memory block .* is still in use
confirm:
  - summary: See which pods use the volume (Used By).
    command: kubectl -n {{namespace}} describe pvc {{db_claim|<postgres-claim>}}
cleared_by:
  use: postgres-accepts-connections
explains: [postgres-startup-failed]
fill:
  - use: postgres-server
remediations:
  - summary: >-
      If the process that the message names is a postgres, use that server or stop it properly. A second server needs its own port
      and data directory. A shared memory block "still in use" means that processes of the old server must end first.
    risk: disruptive
  - summary: >-
      Make sure that only one pod mounts the volume, and that no postgres process uses it on any node. A Deployment needs one
      replica and strategy Recreate.
    risk: safe
    url: https://www.postgresql.org/docs/current/server-start.html
  - if: the message names a lock file
    when: {expr: "orphans == null"}
    summary: >-
      Once no other server can be running, remove the lock file and start the server again. postmaster.pid is in the data
      directory, which for a pod is on the node or storage server. If another server is still running, this corrupts the database
      and data is lost.
    command: sudo rm <path-to-lock-file>
    risk: destructive
verify: postgres-starts
examples:
  match:
    - 'FATAL:  lock file "postmaster.pid" already exists'
    - 'FATAL:  lock file "/var/run/postgresql/.s.PGSQL.5432.lock" already exists'
    - 'FATAL:  lock file "/tmp/.s.PGSQL.5432.lock" is empty'
    - 'FATAL:  bogus data in lock file "postmaster.pid": ""'
    - 'HINT:  Is another postmaster (PID 21) running in data directory "/pgdata/pg15"?'
    - 'FATAL:  pre-existing shared memory block (key 5432001, ID 3) is still in use'
  no_match:
    - 'FATAL:  could not write lock file "postmaster.pid": No space left on device'
