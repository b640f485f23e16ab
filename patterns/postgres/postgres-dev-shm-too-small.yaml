id: postgres-dev-shm-too-small
kind: cause
severity: error
confidence: confirmed
title: PostgreSQL ran out of shared memory in /dev/shm
cause: >-
  Parallel queries and vacuum exchange data through /dev/shm, which a container gets with only 64 MB. The message says that
  no space is left, but the data volume is not the problem.
when:
  regex: could not resize shared memory segment
  without: Interrupted system call|not supported|Invalid argument|Cannot allocate memory|not permitted|pg_dynshmem/
explains: [awx-server-error, awx-job-error, awx-process-exited, job-failed, playbook-failed]
fill:
  - use: postgres-server-and-client
  - let: {db_workload: "writer_is_server ? workload : unsettled()"}
remediations:
  - if: no operator runs this server
    when: {use: postgres-has-no-operator}
    summary: Give the server a larger /dev/shm. It counts toward the memory limit. Put it in your manifest or chart too.
    command: >-
      kubectl -n {{namespace}} patch {{db_workload|statefulset/<postgres-statefulset>}} -p
      '{"spec":{"template":{"spec":{"volumes":[{"name":"shm","emptyDir":{"medium":"Memory"}}],"containers":[{"name":"{{db_object.spec.containers[0].name|<postgres-container>}}","volumeMounts":[{"name":"shm","mountPath":"/dev/shm"}]}]}}}}'
    risk: disruptive
  - summary: >-
      Where /dev/shm cannot grow (in Docker it is shm_size), turn off parallel queries and vacuum for the database. New
      connections get it, and large queries become slower.
    command: >-
      kubectl -n {{namespace}} exec -it {{db_pod|<postgres-pod>}} -- psql -U {{superuser|<superuser>}} -d postgres -c 'ALTER
      DATABASE "{{db_name|<database-name>}}" SET max_parallel_workers_per_gather = 0' -c 'ALTER DATABASE
      "{{db_name|<database-name>}}" SET max_parallel_maintenance_workers = 0'
    risk: safe
    url: https://www.postgresql.org/docs/current/runtime-config-resource.html
verify: postgres-statement-passes
examples:
  match:
    - 'psycopg2.errors.DiskFull: could not resize shared memory segment "/PostgreSQL.88213" to 4194304 bytes: No space left on device'
  no_match:
    - 'ERROR:  out of shared memory'
    - 'ERROR:  could not resize shared memory segment "/PostgreSQL.88213" to 4194304 bytes: Cannot allocate memory'
    - 'ERROR:  could not resize shared memory segment "pg_dynshmem/mmap.88213" to 4194304 bytes: No space left on device'
