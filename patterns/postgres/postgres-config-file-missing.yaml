id: postgres-config-file-missing
kind: cause
severity: critical
confidence: likely
title: PostgreSQL does not find its configuration file
cause: >-
  The server was pointed at a directory that is not a complete database: PGDATA or the volume mount is wrong, initdb was skipped
  or interrupted, or the data comes from an image (Bitnami, Debian packages) that keeps the configuration elsewhere. Or
  config_file names a file that is not mounted.
when:
  regex: '(?:could not|cannot) access the server configuration file "[^"]+": No such file'
confirm:
  - summary: On the node or storage server, find the real data directory.
    command: sudo find <volume-directory> -maxdepth 3 -name PG_VERSION
explains: [postgres-startup-failed]
fill:
  - use: postgres-server
remediations:
  - summary: >-
      If the path in the message is outside the data directory, mount the ConfigMap or file there, or correct the config_file
      argument. Leave PGDATA alone.
    risk: disruptive
  - if: no operator runs this server
    when: {use: postgres-has-no-operator}
    summary: >-
      If PG_VERSION is in another directory of the volume, point PGDATA at that, as the container sees it. Put it in your manifest
      or chart too.
    command: >-
      kubectl -n {{namespace}} set env {{workload|statefulset/<postgres-statefulset>}} -c {{container|<postgres-container>}}
      PGDATA=<data-directory> && kubectl -n {{namespace}} delete pod {{db_pod|<postgres-pod>}} --ignore-not-found
    risk: disruptive
  - summary: >-
      If the data is there and only the configuration is missing, put postgresql.conf, pg_hba.conf and pg_ident.conf beside
      PG_VERSION, owned by the server's user. Take them from a backup or the old installation, without settings that name its
      paths, or from an initdb of the same version in a scratch directory. Check that they set listen_addresses and ask your
      clients for a password.
    risk: safe
    url: https://www.postgresql.org/docs/current/creating-cluster.html
verify: postgres-starts
examples:
  match:
    - 'postgres: could not access the server configuration file "/var/lib/postgresql/data/postgresql.conf": No such file or directory'
  no_match:
    - 'LOG:  received SIGHUP, reloading configuration files'
