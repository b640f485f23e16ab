id: postgres-run-as-root
kind: cause
severity: critical
confidence: confirmed
title: PostgreSQL refuses to run as root
cause: >-
  The server and initdb must run as an unprivileged user. This one was started as UID 0: by hand, by a command that bypasses the
  Docker image's entrypoint, which would switch to the postgres user, or by runAsUser: 0 with an image that does not switch, as
  sclorg's does not.
when:
  regex:
    - execution of the PostgreSQL server is not permitted
    - '(?:initdb|pg_ctl): (?:error: )?cannot be run as root'
explains: [postgres-startup-failed]
fill:
  - use: postgres-server
remediations:
  - summary: >-
      If you ran it by hand or from a hook, switch to the postgres user first. If the container of the Docker image has a command,
      pass its options as args instead, so that the entrypoint runs.
    risk: disruptive
    url: https://www.postgresql.org/docs/current/server-start.html
  - if: the AWX operator runs this database
    when: {use: postgres-is-run-by-the-awx-operator}
    summary: >-
      Take runAsUser out of postgres_security_context_settings, and delete the pod once the StatefulSet has changed. With the
      sclorg image, the volume must be writable by UID 26.
    command: >-
      kubectl -n {{namespace}} patch awx {{awx_name}} --type=merge -p
      '{"spec":{"postgres_security_context_settings":{"runAsUser":null}}}'
    risk: disruptive
  - if: the container itself exits with this, and no operator runs it
    when: {expr: "db_operator == 'none' && unsettled()"}
    summary: >-
      Run the container as the image's postgres user, which must own the data directory: 999 in the Debian-based Docker image, 70
      in the Alpine one, 26 in sclorg's. Put it in your manifest or chart too.
    command: >-
      kubectl -n {{namespace}} patch {{workload|statefulset/<postgres-statefulset>}} -p
      '{"spec":{"template":{"spec":{"containers":[{"name":"{{container|<postgres-container>}}","securityContext":{"runAsUser":<postgres-uid>}}]}}}}'
      && kubectl -n {{namespace}} delete pod {{db_pod|<postgres-pod>}} --ignore-not-found
    risk: disruptive
verify: postgres-starts
examples:
  match:
    - '"root" execution of the PostgreSQL server is not permitted.'
    - 'initdb: error: cannot be run as root'
  no_match:
    - 'FATAL:  role "root" does not exist'
