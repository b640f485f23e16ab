id: awx-redis-data-not-writable
kind: cause
severity: error
confidence: confirmed
title: redis may not write its snapshot in {{directory|its data directory}}
cause: >-
  The directory is read-only, or belongs to another user than the one that redis runs as. The snapshot fails, and redis then
  refuses all writes. The official image's /data belongs to UID 999, so a forced runAsUser needs a writable volume there. If it is
  a system directory, either redis was started there with no dir setting, or an intruder has redirected the snapshot to plant a file.
when:
  regex: 'Failed opening the (?:temp )?RDB file \S+ \(in server root dir (?P<directory>[^)]+)\) for saving: (?:Permission denied|Read-only)'
explains: [awx-redis-cannot-save]
impact: true
remediations:
  - if: it is a directory of cron, SSH or a web server
    when: {expr: "directory.matches('^/(?:etc|var/spool)/cron|[.]ssh|^/etc/?$|^/var/www')"}
    summary: >-
      Do not make it writable. Unless you started redis there, treat this as a break-in: close redis's port to outsiders, require a
      password, and check the data and the host. Set dir and dbfilename to your own values.
    risk: disruptive
  - if: it is the directory that you gave redis for its data
    summary: >-
      Make the data directory writable for the user that redis runs as: mount a writable volume there, or give the
      present one to that user (fsGroup, or chown on the storage). Save any data that you need before redis restarts.
    risk: disruptive
    url: https://github.com/ansible/awx/issues/9401
verify:
  - summary: redis logs "Background saving terminated with success", and takes writes again.
    otherwise: Give redis's new log to awx-rca or to whoever helps you.
examples:
  match:
    - '77:C 04 Mar 2024 10:12:01.310 # Failed opening the temp RDB file temp-77.rdb (in server root dir /data) for saving: Permission denied'
    - '77:C 04 Mar 2024 10:12:01.310 # Failed opening the RDB file root (in server root dir /var/spool/cron) for saving: Permission denied'
  no_match:
    - 77:C 04 Mar 2024 10:12:01.310 * DB saved on disk
