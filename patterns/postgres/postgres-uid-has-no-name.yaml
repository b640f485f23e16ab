id: postgres-uid-has-no-name
kind: cause
severity: critical
confidence: confirmed
title: initdb or another PostgreSQL tool cannot run as the UID {{uid|of the pod}}, which has no entry in /etc/passwd
cause: >-
  The pod runs as an arbitrary UID, set by runAsUser or by OpenShift, and initdb needs a user name for it, as do pg_upgrade and a
  client tool that is given no names. The image does not supply one for that UID.
when:
  regex: 'could not look up effective user ID(?: (?P<uid>\d+))?'
explains: [postgres-startup-failed]
fill:
  - use: postgres-server
remediations:
  - if: no operator runs this server, and the cluster is not OpenShift
    when: {expr: "db_operator == 'none' && !default(uid, '').matches('^1[0-9]{9}$')"}
    summary: >-
      Run the pod as the postgres user of the image: 999 in the Debian-based Docker image, 70 in the Alpine one. A runAsUser of
      the container itself overrides this, and a data directory that the old UID made must be given to the new one. Put it in your
      manifest or chart too.
    command: >-
      kubectl -n {{namespace}} patch {{workload|statefulset/<postgres-statefulset>}} -p
      '{"spec":{"template":{"spec":{"securityContext":{"runAsUser":<postgres-uid>,"fsGroup":<postgres-uid>}}}}}' && kubectl -n
      {{namespace}} delete pod {{db_pod|<postgres-pod>}} --ignore-not-found
    risk: disruptive
  - summary: >-
      Where the UID is not yours to choose, as on OpenShift, use an image that supports any UID, such as the sclorg images or a
      current Docker image.
    risk: disruptive
    url: https://github.com/docker-library/postgres/blob/master/docker-entrypoint.sh
  - summary: >-
      If a client such as createdb or vacuumdb printed it, leave the pod's user alone. Name the role with -U, and the database
      too.
    risk: safe
verify: postgres-starts
examples:
  match:
    - 'initdb: could not look up effective user ID 1000650000: user does not exist'
  no_match:
    - The files belonging to this database system will be owned by user "postgres".
