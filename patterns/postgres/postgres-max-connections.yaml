id: postgres-max-connections
kind: cause
severity: error
confidence: confirmed
title: 'PostgreSQL has no free connection slots: its connection limit is reached'
cause: >-
  Clients have opened as many connections as max_connections (100 by default), or the role's or database's own limit, allows, and
  new ones are refused. More replicas, workers or running jobs need more of them. Idle connections that an application leaks do
  the same. Each takes memory on the server, so a higher limit needs room for that.
when:
  regex:
    - remaining connection slots are reserved
    - sorry, too many clients already
    - 'too many connections for (?:role "+(?P<user>[^"]+)|database "+(?P<database>[^"]+))'
  with: (?&postgres-server-host)
confirm:
  - summary: See who holds the connections, and the server's limit. If psql is refused too, stop one of the clients first.
    command: >-
      kubectl -n {{namespace}} exec -it {{db_pod|<postgres-pod>}} -- psql -U {{superuser|<superuser>}} -d postgres -c 'SELECT
      usename, application_name, state, count(*) FROM pg_stat_activity GROUP BY 1,2,3 ORDER BY 4 DESC' -c 'SHOW max_connections'
explains: [postgres-unreachable, crash-loop, container-failed, job-failed, playbook-failed, zalando-cluster-sync-failed, awx-server-error, awx-job-error, awx-process-exited]
impact: true
scope: namespace
fill:
  - use: postgres-server-and-client
  - let: {setting: "user == null && database == null ? 'max_connections' : ''", wanted: "'1000'"}
remediations:
  - if: the limit is that of a role
    when: {expr: "user != null"}
    summary: >-
      Raise the role's own limit.{{external_note|}}
    command: >-
      kubectl -n {{namespace}} exec -it {{db_pod|<postgres-pod>}} -- psql -U {{superuser|<superuser>}} -d postgres -c 'ALTER ROLE
      "{{user}}" CONNECTION LIMIT <connections>'
    risk: safe
  - if: the limit is that of a database
    when: {expr: "database != null"}
    summary: >-
      Raise the database's own limit.{{external_note|}}
    command: >-
      kubectl -n {{namespace}} exec -it {{db_pod|<postgres-pod>}} -- psql -U {{superuser|<superuser>}} -d postgres -c 'ALTER
      DATABASE "{{database}}" CONNECTION LIMIT <connections>'
    risk: safe
  - use: postgres-set-for-awx
  - use: postgres-set-for-cnpg
  - use: postgres-set-for-crunchy
  - use: postgres-set-for-zalando
  - use: postgres-set-by-sql
  - if: a managed service or a database operator runs it
    when: {expr: "setting != '' && default(db_operator, '') == '' && unsettled()"}
    summary: >-
      Raise max_connections in the parameters of that service, or in that operator's resource. The server restarts.
    risk: disruptive
  - summary: >-
      If one client holds many idle connections, or the server has no memory for more, make that client's pool smaller instead.
    risk: safe
    url: https://www.postgresql.org/docs/current/runtime-config-connection.html
verify:
  - summary: Under load the error stops, and the counts stay below the limit that was reached.
    command: >-
      kubectl -n {{namespace}} exec -it {{db_pod|<postgres-pod>}} -- psql -U {{superuser|<superuser>}} -d postgres -c 'SELECT
      usename, datname, count(*) FROM pg_stat_activity GROUP BY 1,2' -c 'SHOW max_connections'
    otherwise: >-
      If a count keeps climbing, a client leaks connections: group pg_stat_activity by client_addr to find it.
examples:
  match:
    - 'FATAL:  sorry, too many clients already'
    - 'FATAL:  remaining connection slots are reserved for roles with the SUPERUSER attribute'
    - 'FATAL:  too many connections for role "shop"'
    - 'FATAL:  too many connections for database "shop"'
  no_match:
    - selecting default max_connections ... 100
