id: general-lock-held
kind: cause
confidence: likely
precedence: 240
title: '{{app|The program}} cannot take the lock on {{path|its data}}: another process holds it or left it behind'
cause: >-
  Another process or transaction has locked this data. It may be a second instance, as during a rolling update on one volume.
  Or one that was killed left its lock behind. A network share without working locks gives the same error to a single
  process.{{mount_note|}}
when:
  all:
    - error:
        - database is locked
        - lock file "(?P<path>[^"]+)" already exists
        - 'Unable to create ''(?P<path>[^'']+\.lock)'': File exists'
        - 'Unable to lock (?P<path>\S+) error: 11'
        - Could not get an exclusive lock
        - Could not get lock \S+ It is held by process
        - Could not acquire change log lock
        - Lock wait timeout exceeded|due to lock timeout
        - (?i)\bf?lock\b.*resource temporarily unavailable
        - (?i)(?:locked|lock (?:is )?held) by another
    - maybe:
        record: '\bf?lock(?: file:)? (?P<path>/[^\s:]*\w)'
    - use: volume-behind-the-path
explains: [general-own-words]
fill:
  - use: keeper-of-the-workload
remediations:
  - summary: Find the other process or transaction, and let it finish or stop it. Never stop a package manager halfway.
    risk: disruptive
    url: https://man7.org/linux/man-pages/man2/flock.2.html
  - summary: >-
      Where old and new pods share one volume, keep to one replica and have the old pod stop first. Each rollout then has a
      short outage. {{owner_note|If a chart or an operator manages it, make the change there.}}
    command: kubectl -n {{namespace}} patch {{workload}} -p '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null}}}'
    risk: disruptive
    url: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#strategy
    when: {all: [{expr: "!error.matches('(?i)lock wait timeout|due to lock timeout|change log lock|dpkg|/apt/')"}, {use: runs-in-a-workload}, {expr: "default(workload, '').startsWith('deployment/')"}]}
    if: it is a Deployment
  - summary: >-
      If nothing else uses the data and it is on an SMB or NFS share, move it to a local or block volume. With SQLite, two
      connections of one program also collide: set a busy timeout, and keep transactions short.
    risk: disruptive
    when: {expr: "error.matches('(?i)database is locked|temporarily unavailable|error: 11|exclusive lock') && !error.matches('dpkg|/apt/')"}
    if: the lock is on a file
  - summary: Only when nothing else uses the data, remove the stale lock. With a live holder, that corrupts the data.
    risk: destructive
    when:
      # The other locks end with the process that holds them.
      expr: error.matches('already exists|File exists|change log lock')
    if: the lock outlives its holder
verify: program-gets-past-the-error
examples:
  match:
    - 'sqlite3.OperationalError: database is locked'
    - 'FATAL:  lock file "ledger.pid" already exists'
    - "fatal: Unable to create '/tmp/r/.git/index.lock': File exists."
    - '2026-12-29 10:32:24 0 [ERROR] InnoDB: Unable to lock ./ibdata1 error: 11'
    - "2026-12-29 10:32:24 0 [ERROR] mariadbd: Got error 'Could not get an exclusive lock; file is probably in use by another\
      \ process' when trying to use aria control file '/mnt/my/aria_log_control'"
    - 'liquibase.exception.LockException: Could not acquire change log lock.'
    - 'ERROR 1205 (HY000): Lock wait timeout exceeded; try restarting transaction'
    - 'error: flock /data/LOCK: resource temporarily unavailable'
    - 'error: the store is locked by another process'
    - 'E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 412 (apt-get)'
  no_match:
    - '2026/12/29 10:30:26 start ledger: open /srv/data/ledger.db: permission denied'
    - 'sqlite3.DatabaseError: file is not a database'
