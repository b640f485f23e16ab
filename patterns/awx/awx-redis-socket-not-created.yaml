id: awx-redis-socket-not-created
kind: cause
severity: critical
confidence: likely
title: redis exits because it cannot create its unix socket
cause: >-
  redis cannot bind the path of its unixsocket option (in AWX, /var/run/redis/redis.sock). The directory is missing or not
  writable for the redis user, SELinux denies it, its file system is full, or it is on a host mount that does not support sockets.
  "Address already in use" means that something which redis cannot remove lies at that path.
when:
  regex: '(?:Failed opening|Opening) Unix socket: bind: \w'
explains: [awx-redis-unreachable, crash-loop]
impact: true
remediations:
  - if: the address is already in use
    when: {text: 'Unix socket: bind: Address already in use'}
    summary: >-
      Unless another redis uses it, remove the old socket at that path, or the directory that Docker made there. Mount the
      socket's directory, never the socket itself.
    risk: safe
  - if: no space is left
    when: {text: 'Unix socket: bind: No space left on device'}
    summary: Free space or inodes on the file system of that path. In AWX's pods it is an emptyDir, on the node's disk.
    risk: safe
  - summary: >-
      Create the directory of the unixsocket path, and make it writable for the redis user. In a container, use a named volume or
      an emptyDir, or, for SELinux, add :z to a host mount that only these containers use.
    risk: disruptive
    url: https://github.com/ansible/awx/issues/8696
verify:
  - summary: redis starts, and logs that it is ready to accept connections.
    otherwise: >-
      Give redis's new log to awx-rca or to whoever helps you. On a host with SELinux, look for denials with `ausearch -m avc`.
examples:
  match:
    - '1:M 04 Mar 2024 10:12:01.310 # Failed opening Unix socket: bind: Permission denied'
    - '1:M 04 Mar 2024 10:12:01.310 # Opening Unix socket: bind: Address already in use'
    - '1:M 04 Mar 2024 10:12:01.310 # Failed opening Unix socket: bind: No space left on device'
  no_match:
    - 1:M 04 Mar 2024 10:12:01.310 * Ready to accept connections unix
