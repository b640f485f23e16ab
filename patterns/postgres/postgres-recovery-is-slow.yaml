id: postgres-recovery-is-slow
kind: cause
severity: critical
confidence: likely
title: PostgreSQL has been recovering for over a minute, and is not ready until that is done
cause: >-
  After an unclean stop or a restore, the server syncs its data directory and replays its write-ahead log before it accepts
  clients; a restore may admit readers earlier. It is working, not hung. It takes long when there is much WAL or the storage is
  slow, and a restart makes it begin again.
when:
  regex:
    - 'redo in progress, elapsed time: (?:[6-9]\d|\d{3,})\.\d+ s'
    - 'syncing data directory \([\w-]+\), elapsed time: (?:[6-9]\d|\d{3,})\.\d+ s'
  not_near: entering standby mode
confirm:
  - summary: See whether the position advances from line to line. If it barely moves, look at the storage.
    command: kubectl -n {{namespace}} logs {{db_pod|<postgres-pod>}} --tail=20
cleared_by:
  text: [redo done at, database system is ready to accept, due to startup process failure]
  same: subject
explains: [postgres-not-accepting-connections, probe-failed, pod-not-ready]
impact: true
fill:
  - use: postgres-server
remediations:
  - summary: >-
      Let it finish. Do not restart the server, delete WAL or run pg_resetwal. If it crawls, repair the storage under it: a
      degraded array or volume, or a used-up I/O allowance.
    risk: safe
    url: https://www.postgresql.org/docs/current/wal-configuration.html
  - if: a StatefulSet runs this server, and no operator
    # A Deployment's rolling update would start a second server on the volume.
    when: {expr: "db_operator == 'none' && default(workload, 'statefulset/').startsWith('statefulset/')"}
    summary: >-
      If a liveness probe keeps restarting the container, give it an hour to start. This restarts it once more. Put it in your
      manifest or chart too.
    command: >-
      kubectl -n {{namespace}} patch {{workload|statefulset/<postgres-statefulset>}} -p
      '{"spec":{"template":{"spec":{"containers":[{"name":"{{container|<postgres-container>}}","startupProbe":{"httpGet":null,"tcpSocket":null,"exec":{"command":["pg_isready","-U","postgres"]},"periodSeconds":10,"failureThreshold":360}}]}}}}'
      && kubectl -n {{namespace}} delete pod {{db_pod|<postgres-pod>}} --ignore-not-found
    risk: disruptive
verify:
  - summary: The log says "redo done", and the server accepts connections.
    command: kubectl -n {{namespace}} exec {{db_pod|<postgres-pod>}} -- pg_isready -U postgres
    otherwise: If the position stands still, give the server's log and the node's kernel log to awx-rca or to whoever helps you.
examples:
  match:
    - 'LOG:  redo in progress, elapsed time: 130.01 s, current LSN: 7/1C04B2E8'
    - 'LOG:  syncing data directory (fsync), elapsed time: 90.00 s, current path: ./base/16384/2619'
  no_match:
    - 'LOG:  redo in progress, elapsed time: 10.00 s, current LSN: 7/1C04B2E8'
