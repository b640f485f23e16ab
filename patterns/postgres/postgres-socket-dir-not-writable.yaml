id: postgres-socket-dir-not-writable
kind: cause
severity: critical
confidence: confirmed
title: PostgreSQL cannot create its socket lock file in {{dir|the socket directory}}
cause: >-
  The server makes a Unix socket and a lock file outside its data volume. That directory is read-only, missing or owned by
  another user, typically because of readOnlyRootFilesystem or a custom runAsUser.
when:
  regex: 'could not (?:create|open) lock file "+(?P<dir>[^"]*)/\.s\.PGSQL\.\d+\.lock"+: (?:Permission denied|Read-only file system|No such file)'
cleared_by:
  use: postgres-accepts-connections
explains: [postgres-startup-failed]
fill:
  - use: postgres-server
remediations:
  - if: no operator runs this server
    when: {use: postgres-has-no-operator}
    summary: Mount an emptyDir at {{dir|the socket directory}}. Put it in your manifest or chart too.
    command: >-
      kubectl -n {{namespace}} patch {{workload|statefulset/<postgres-statefulset>}} -p
      '{"spec":{"template":{"spec":{"volumes":[{"name":"socket","emptyDir":{}}],"containers":[{"name":"{{container|<postgres-container>}}","volumeMounts":[{"name":"socket","mountPath":"{{dir}}"}]}]}}}}'
      && kubectl -n {{namespace}} delete pod {{db_pod|<postgres-pod>}} --ignore-not-found
    risk: disruptive
  - summary: >-
      On a host, create the directory and give it to the postgres user, and start the server as that user. If the lock file there
      belongs to another server that runs, choose another port.
    risk: safe
  - summary: >-
      Where no volume can be added, set unix_socket_directories to a path that the server may write, and PGHOST to the same for
      local clients.
    risk: disruptive
    url: https://www.postgresql.org/docs/current/runtime-config-connection.html
verify: postgres-starts
examples:
  match:
    - 'FATAL:  could not create lock file "/var/run/postgresql/.s.PGSQL.5432.lock": Read-only file system'
  no_match:
    - 'LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"'
