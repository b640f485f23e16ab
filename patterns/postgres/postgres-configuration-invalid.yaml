id: postgres-configuration-invalid
kind: cause
severity: critical
confidence: likely
title: PostgreSQL rejects its configuration
cause: >-
  postgresql.conf, pg_hba.conf or a -c argument holds a syntax error, a value out of range, or a parameter that this major version
  does not know, such as wal_keep_segments from 13 or stats_temp_directory from 15. Or one of its files cannot be opened. The
  quoted line or the one before it says which. The server will not start with it, though a running one carries on.
when:
  any:
    - regex:
        - configuration file "+[^"]+"+ contains errors(?:"|\s*$)
        - FATAL\W.{0,10}could not load \S*pg_hba\.conf
        - unrecognized configuration parameter "+[^"]+"+ in file
        - syntax error in file "+[^"]*\.conf"+ line
        - 'postgres: invalid argument: "'
cleared_by:
  use: postgres-accepts-connections
explains: [postgres-startup-failed]
fill:
  - use: postgres-server
remediations:
  - summary: >-
      Correct or remove the setting where it comes from: the ConfigMap, the chart's values, the cluster resource or
      postgresql.auto.conf on the volume. A server that still runs needs only a reload. Otherwise delete the pod afterwards.
    risk: disruptive
    url: https://www.postgresql.org/docs/current/config-setting.html
  - if: the AWX operator runs this database
    when: {use: postgres-is-run-by-the-awx-operator}
    summary: >-
      If the setting is in postgres_extra_args, write the whole list again, with -c and name=value as separate items. Delete the
      database pod once its StatefulSet has changed.
    command: >-
      kubectl -n {{namespace}} patch awx {{awx_name}} --type=merge -p
      '{"spec":{"postgres_extra_args":["-c","<setting>=<value>"]}}'
    risk: disruptive
    url: https://github.com/ansible/awx-operator/blob/devel/docs/user-guide/database-configuration.md
  - summary: >-
      If the line before says that a file or directory could not be opened, put it back, or let the server's user read it.
    risk: safe
verify:
  - summary: The server runs, and this lists no row but those of settings that wait for a restart.
    command: >-
      kubectl -n {{namespace}} exec -it {{db_pod|<postgres-pod>}} -- psql -U {{superuser|<superuser>}} -d postgres -c 'SELECT
      sourcefile, sourceline, name, error FROM pg_file_settings WHERE error IS NOT NULL'
    otherwise: >-
      A StatefulSet does not replace a pod that never became ready, so delete the pod. If it still fails, give its log to awx-rca
      or to whoever helps you.
examples:
  match:
    - |
      LOG:  unrecognized configuration parameter "wal_keep_segments" in file "/etc/postgresql/postgresql.conf" line 12
      FATAL:  configuration file "/etc/postgresql/postgresql.conf" contains errors
    - 'FATAL:  could not load pg_hba.conf'
    - 'LOG:  syntax error in file "/pgdata/pg15/postgresql.conf" line 64, near token "MB"'
    - 'postgres: invalid argument: "max_connections=500"'
  no_match:
    - 'LOG:  received SIGHUP, reloading configuration files'
    - 'Error: failed to create containerd task: mkdir /mnt/share/postgres: invalid argument: unknown'
