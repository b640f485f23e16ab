id: postgres-runtime-too-old-for-image
kind: cause
severity: critical
confidence: likely
title: 'initdb or another PostgreSQL tool cannot start a process: the container runtime is probably too old for the image'
cause: >-
  Images with a recent glibc (Debian 12 and later) start processes with the clone3 system call, which the seccomp profile of
  old Docker, containerd and libseccomp versions blocks. initdb reports that as a memory or permission error, although memory
  is not short.
when:
  regex:
    - 'popen failure: (?:Cannot allocate memory|Operation not permitted)'
    - 'could not execute command .*postgres" -V": Cannot allocate memory'
  near: initdb|postgres
explains: [postgres-startup-failed]
fill:
  - use: postgres-server
remediations:
  - summary: Upgrade the container runtime and libseccomp on the node.
    risk: disruptive
    url: https://github.com/docker-library/postgres/issues/1103
  - if: it is the plain Docker postgres image, and no operator runs it
    when: {use: postgres-is-the-plain-docker-image}
    summary: >-
      Until the runtime is upgraded, use the image of the same major version that is built on Debian 11, if there is one. It gets
      no more updates. An existing database needs a REINDEX after a change of distribution.
    command: >-
      kubectl -n {{namespace}} set image {{workload|statefulset/<postgres-statefulset>}}
      {{container|<postgres-container>}}=postgres:<major-version>-bullseye && kubectl -n {{namespace}} delete pod
      {{db_pod|<postgres-pod>}} --ignore-not-found
    risk: disruptive
verify: postgres-starts
examples:
  match:
    - |
      popen failure: Cannot allocate memory
      initdb: error: program "postgres" is needed by initdb but was not found
    - 'initdb: error: could not execute command ""/usr/lib/postgresql/16/bin/postgres" -V": Cannot allocate memory'
  no_match:
    - 'popen failure: Cannot allocate memory'
