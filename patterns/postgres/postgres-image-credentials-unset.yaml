id: postgres-image-credentials-unset
kind: cause
severity: critical
confidence: confirmed
title: The PostgreSQL image will not start without its password variables
cause: >-
  The entry script lacks the variables that it needs. The Docker image needs POSTGRES_PASSWORD, Bitnami needs POSTGRESQL_PASSWORD,
  and the Red Hat and sclorg images need all of POSTGRESQL_USER, POSTGRESQL_PASSWORD and POSTGRESQL_DATABASE, without the
  migration variables. A value is unset or empty, or the image was swapped for one of another family.
when:
  regex:
    - Database is uninitialized and superuser password is not specified
    - You must specify POSTGRES_PASSWORD (?:to a non-empty|for the superuser)
    - The POSTGRESQL_PASSWORD environment variable is empty or not set
    - you must either specify the following environment
  not_near: 'too long \(maximum'
explains: [postgres-startup-failed]
fill:
  - use: postgres-server
remediations:
  - summary: >-
      If it says "uninitialized" and there should be data, correct the volume mount or PGDATA first. A password alone would start
      an empty database.
    risk: disruptive
  - if: no operator runs this server
    when: {use: postgres-has-no-operator}
    summary: >-
      Give the container the variables that the message names, from a Secret whose keys have those names and whose values are not
      empty. Put it in your manifest or chart too.
    command: >-
      kubectl -n {{namespace}} set env {{workload|statefulset/<postgres-statefulset>}} -c {{container|<postgres-container>}}
      --from=secret/<credentials-secret> --keys=<those-variables-with-commas>
      && kubectl -n {{namespace}} delete pod {{db_pod|<postgres-pod>}} --ignore-not-found
    risk: disruptive
  - if: the AWX operator runs this database
    when: {use: postgres-is-run-by-the-awx-operator}
    summary: >-
      If the password in the database Secret is empty, set one and delete the pod. The operator then restarts AWX with it.
    command: >-
      kubectl -n {{namespace}} patch secret {{db_secret|<database-secret>}} -p '{"stringData":{"password":"<new-password>"}}' &&
      kubectl -n {{namespace}} delete pod {{db_pod|<postgres-pod>}} --ignore-not-found && kubectl -n {{namespace}} rollout restart
      deployment awx-operator-controller-manager
    risk: disruptive
    url: https://github.com/ansible/awx-operator/blob/devel/docs/user-guide/database-configuration.md
  - summary: If the image was swapped for one of another family, go back to the one that the chart or operator expects.
    risk: disruptive
    url: https://github.com/docker-library/postgres/blob/master/docker-entrypoint.sh
verify: postgres-starts
examples:
  match:
    - 'Error: Database is uninitialized and superuser password is not specified.'
    - You must specify POSTGRES_PASSWORD to a non-empty value for the
    - postgresql 08:10:11.12 ERROR ==> The POSTGRESQL_PASSWORD environment variable is empty or not set.
    - For general container run, you must either specify the following environment
  no_match:
    - The database cluster will be initialized with locale "en_US.utf8".
    - |
      error: PostgreSQL username too long (maximum 63 characters)
      For general container run, you must either specify the following environment
