id: patroni-no-healthy-candidate
kind: cause
severity: critical
confidence: likely
title: The Patroni cluster has no leader, and this replica is not fit to be promoted
cause: >-
  The primary is gone and the remaining members lag by more than maximum_lag_on_failover, are on an older timeline, are still
  starting, or were not the synchronous standby. Patroni will not promote one by itself, because that would lose transactions.
  Each member speaks only for itself, so another may have taken over since.
when:
  any:
    - text: My wal position exceeds maximum replication lag
    - text: following a different leader because i am not the healthiest node
      min_count: 2
      near: 'Lock owner: None'
      not_near: \) is still alive|Watchdog device is not usable
confirm:
  - summary: See the timeline and the lag of each member.
    command: kubectl -n {{namespace}} exec {{db_pod|<postgres-pod>}} -- patronictl list
cleared_by:
  use: patroni-is-running
explains: [postgres-unreachable, probe-failed, pod-not-ready, zalando-cluster-sync-failed]
fill:
  - use: find-the-postgres-cluster
remediations:
  - summary: 'Bring the former primary back if you can: it has the newest data.'
    risk: safe
    url: https://github.com/patroni/patroni/blob/master/docs/replication_modes.rst
  - summary: >-
      If the former primary is lost and no member is the Leader, promote the most advanced replica. Transactions that it has not
      received are lost.
    command: kubectl -n {{namespace}} exec -it {{db_pod|<postgres-pod>}} -- patronictl failover --candidate <most-advanced-member>
    risk: destructive
verify: patroni-has-a-leader
examples:
  match:
    - |
      INFO: Lock owner: None; I am db-1
      INFO: My wal position exceeds maximum replication lag
    - |
      INFO: Lock owner: None; I am db-1
      INFO: following a different leader because i am not the healthiest node
      INFO: Lock owner: None; I am db-1
      INFO: following a different leader because i am not the healthiest node
  no_match:
    - 'INFO: no action. I am (db-1), a secondary, and following a leader (db-0)'
    - |
      INFO: Lock owner: None; I am db-1
      WARNING: Primary (db-0) is still alive
      INFO: following a different leader because i am not the healthiest node
      INFO: Lock owner: None; I am db-1
      WARNING: Primary (db-0) is still alive
      INFO: following a different leader because i am not the healthiest node
    - |
      INFO: Lock owner: None; I am db-1
      WARNING: Watchdog device is not usable
      INFO: following a different leader because i am not the healthiest node
      INFO: Lock owner: None; I am db-1
      WARNING: Watchdog device is not usable
      INFO: following a different leader because i am not the healthiest node
