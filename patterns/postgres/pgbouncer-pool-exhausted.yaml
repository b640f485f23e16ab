id: pgbouncer-pool-exhausted
kind: cause
severity: error
confidence: likely
title: PgBouncer has no connection left for its clients
cause: >-
  Either more clients connect than max_client_conn allows, or all server connections of the pool are busy and clients wait
  until query_wait_timeout, as they also do when the server is down. In session mode each client holds a server connection for as long as it stays connected.
when:
  regex:
    - no more connections allowed \(max_client_conn\)
    - '(?:closing because|pooler error|ERROR|FATAL|OperationalError|ProtocolViolation|pq): +query_wait_timeout'
confirm:
  - summary: Look for waiting clients (cl_waiting), and for server connections (sv_active). With none of those, the server is down.
    command: psql -h <pooler-host> -p <pooler-port> -U <admin-user> pgbouncer -c 'SHOW POOLS'
explains: [postgres-unreachable, crash-loop, container-failed, job-failed, playbook-failed, zalando-cluster-sync-failed, postgres-connection-dropped]
scope: namespace
remediations:
  - summary: >-
      Raise max_client_conn if clients are refused, or default_pool_size if they wait; a pool_size in the database's entry
      overrides that. Keep the pools within the server's max_connections, and the clients within PgBouncer's limit of open files.
      This lasts until PgBouncer reloads, so write it in pgbouncer.ini, the chart's values or the operator's resource too.
    command: >-
      psql -h <pooler-host> -p <pooler-port> -U <admin-user> pgbouncer -c 'SET max_client_conn = <clients>' -c 'SET
      default_pool_size = <connections>'
    risk: safe
    url: https://www.pgbouncer.org/config.html#default_pool_size
  - if: clients wait, and the pool has no server connection
    summary: Bring the server back, or correct its address or login in PgBouncer, whose log says why it cannot connect.
    risk: safe
verify:
  - summary: Under load no client is refused, and cl_waiting stays at 0.
    command: psql -h <pooler-host> -p <pooler-port> -U <admin-user> pgbouncer -c 'SHOW POOLS'
    otherwise: Look in the server's pg_stat_activity for long or idle transactions that hold the connections.
examples:
  match:
    - 'FATAL:  no more connections allowed (max_client_conn)'
    - 'psycopg2.OperationalError: query_wait_timeout'
  no_match:
    - query_wait_timeout = 120
