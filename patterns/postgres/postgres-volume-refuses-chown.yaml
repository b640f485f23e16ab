id: postgres-volume-refuses-chown
kind: cause
severity: critical
confidence: likely
title: The volume does not let PostgreSQL change the owner or mode of its data directory
cause: >-
  The image runs chown or chmod on the data directory at start-up and the storage refuses. NFS exports with root_squash turn
  root into nobody, SMB shares have fixed owners, and a non-root container cannot change the permissions of a mount point
  that root owns.
when:
  any:
    - regex:
        - changing (?:ownership|permissions) of\W+(?:/var/lib/pgsql|/var/lib/postgresql|/bitnami/postgresql|/home/postgres/pgdata|/pgdata|/pgwal).*(?:Operation not permitted|Permission denied|Invalid argument)
        - cannot change (?:owner and )?permissions of\W+(?:/var/lib/pgsql|/var/lib/postgresql|/bitnami/postgresql|/home/postgres/pgdata|/pgdata|/pgwal).*Operation not permitted
        - could not change permissions of directory .*Operation not permitted
        - 'ch(?:own|mod): (?:/var/lib/pgsql|/var/lib/postgresql|/bitnami/postgresql|/home/postgres/pgdata|/pgdata|/pgwal)\S*: Operation not permitted'
    - regex:
        - 'initdb: (?:error: )?could not change permissions of '
# The Docker and Bitnami images go on after a refused chmod.
sure_if:
  regex:
    - changing ownership of
    - cannot change (?:owner and )?permissions of
    - could not change permissions of
    - 'chown: /\S+: Operation not permitted'
    - chmod. changing permissions of\W+/var/lib/pgsql
cleared_by:
  use: postgres-accepts-connections
explains: [postgres-startup-failed]
explained_by: [awx-postgres-init-chown-refused]
fill:
  - use: postgres-server
remediations:
  - use: postgres-give-the-directory-to-its-user
  - if: the container runs as root, and no operator runs it
    when: {expr: "db_operator == 'none' && unsettled()"}
    summary: >-
      Run the pod as the user that owns the directory: under root_squash, root cannot even enter it. Take out any init container
      that runs chown, and any runAsUser of the container itself. Put it in your manifest or chart too.
    command: >-
      kubectl -n {{namespace}} patch {{workload|statefulset/<postgres-statefulset>}} -p
      '{"spec":{"template":{"spec":{"securityContext":{"runAsUser":<postgres-uid>}}}}}' && kubectl -n {{namespace}} delete pod
      {{db_pod|<postgres-pod>}} --ignore-not-found
    risk: disruptive
    url: https://github.com/kubernetes/kubernetes/issues/54601
  - summary: >-
      If the volume is still empty and the pod is not root, point PGDATA at a subdirectory of the mount, which the server then
      creates and owns if it may write in the mount. An SMB share takes its owner and mode from the mount options uid and
      dir_mode.
    risk: disruptive
    url: https://www.postgresql.org/docs/current/creating-cluster.html
verify: postgres-starts
examples:
  match:
    - 'chown: changing ownership of ''/var/lib/postgresql/data'': Operation not permitted'
    - 'initdb: error: could not change permissions of directory "/var/lib/postgresql/data": Operation not permitted'
    - 'initdb: error: could not change permissions of "/pgdata/pg16/postgresql.conf": Operation not permitted'
    - "install: cannot change permissions of '/pgdata/pg16': Operation not permitted"
    - 'chmod: /var/lib/postgresql/data: Operation not permitted'
    - 'chown: /var/lib/postgresql/data: Operation not permitted'
    - 'chmod: changing permissions of ''/var/lib/pgsql/data/userdata'': Operation not permitted'
  no_match:
    - 'chmod: changing permissions of ''/var/run/postgresql'': Operation not permitted'
