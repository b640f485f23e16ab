id: postgres-shared-buffers-too-large
kind: cause
severity: critical
confidence: likely
title: PostgreSQL cannot allocate its shared memory or semaphores at start-up
cause: >-
  The server asks for one block of memory sized by shared_buffers and max_connections, and the kernel refuses. The settings
  exceed what the node has, or huge_pages=on finds too few huge pages, or a System V limit is too low.
when:
  regex:
    - could not map anonymous shared memory
    - 'could not create (?P<system_v>shared) memory segment: '
    - 'could not create (?P<system_v>semaphores): '
  without: 'Function not implemented|Operation not permitted|Permission denied'
cleared_by:
  use: postgres-accepts-connections
explains: [postgres-startup-failed]
fill:
  - use: postgres-server
remediations:
  - if: the message names a segment or semaphores
    when: {expr: "system_v != null"}
    summary: >-
      A System V limit is reached, and the HINT names it. Raise it with sysctl (kernel.sem, kernel.shmmni, kernel.shmall or
      kernel.shmmax). For "No space left", see with ipcs what other servers hold: a smaller shared_buffers does not help.
    risk: safe
  - summary: >-
      Lower shared_buffers (a quarter of the memory is usual) or max_connections where you set them: the chart's values, an
      operator's resource, or postgresql.conf or postgresql.auto.conf on the volume. With huge_pages = on, reserve enough huge
      pages.
    risk: disruptive
    url: https://www.postgresql.org/docs/current/runtime-config-resource.html
  - if: the AWX operator runs this database
    when: {use: postgres-is-run-by-the-awx-operator}
    summary: >-
      If postgres_extra_args sets shared_buffers, lower it, repeating the other items, and delete the pod once the StatefulSet has
      changed. Otherwise the sclorg image takes a quarter of the memory limit, so lower that in postgres_resource_requirements.
    command: >-
      kubectl -n {{namespace}} patch awx {{awx_name}} --type=merge -p
      '{"spec":{"postgres_extra_args":["-c","shared_buffers=<size>"]}}'
    risk: disruptive
verify: postgres-starts
examples:
  match:
    - 'FATAL:  could not map anonymous shared memory: Cannot allocate memory'
    - 'FATAL:  could not create shared memory segment: Cannot allocate memory'
    - 'FATAL:  could not create semaphores: No space left on device'
  no_match:
    - selecting default shared_buffers ... 128MB
    - 'FATAL:  could not create shared memory segment: Function not implemented'
