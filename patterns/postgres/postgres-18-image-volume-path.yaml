id: postgres-18-image-volume-path
kind: cause
severity: critical
confidence: confirmed
title: The image of PostgreSQL 18 or later finds an older database, or a volume at the old path
cause: >-
  From version 18 the Docker image keeps its data in a directory named after the major version and expects the volume at
  /var/lib/postgresql. It refuses to start when the old mount or an older database is there, which happens when a floating tag
  such as latest moves to 18.
when:
  text: in 18+, these Docker images are configured to store database data
explains: [postgres-startup-failed]
fill:
  - use: postgres-server
remediations:
  - if: no operator runs this server
    when: {use: postgres-has-no-operator}
    summary: >-
      If the volume holds a database, go back to the major version that its file PG_VERSION names, in the same variant, such as
      alpine or bookworm. Pin that in your manifest or chart too. Before 18, the image looks in /var/lib/postgresql/data: if the
      message names another directory, set PGDATA to it first, or an empty database starts.
    command: >-
      kubectl -n {{namespace}} set image {{workload|statefulset/<postgres-statefulset>}}
      {{container|<postgres-container>}}=postgres:<old-tag> && kubectl -n {{namespace}} delete pod {{db_pod|<postgres-pod>}}
      --ignore-not-found
    risk: disruptive
  - summary: >-
      If the message says "unused mount/volume" and the volume is empty, change its mountPath to /var/lib/postgresql. A new
      database is made there.
    risk: disruptive
    url: https://github.com/docker-library/postgres/blob/master/docker-entrypoint.sh
verify: postgres-starts
examples:
  match:
    - 'Error: in 18+, these Docker images are configured to store database data in a'
  no_match:
    - PostgreSQL Database directory appears to contain a database; Skipping initialization
