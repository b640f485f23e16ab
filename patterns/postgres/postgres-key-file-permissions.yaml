id: postgres-key-file-permissions
kind: cause
severity: critical
confidence: confirmed
title: 'PostgreSQL refuses the TLS key {{file|file}}: it has the wrong owner or is readable by others'
cause: >-
  A private key must be mode 0600 and owned by the database user, or 0640 and owned by root. Kubernetes mounts Secrets as
  0644 by default, and fsGroup adds group access to files on a volume.
when:
  regex: private key file "+(?P<file>[^"]+)"+ (?:has group or world access|must be owned by the (?:database|current) user or root)
cleared_by:
  use: postgres-accepts-connections
explains: [postgres-startup-failed]
fill:
  - use: postgres-server
remediations:
  - if: no operator runs this server
    when: {use: postgres-has-no-operator}
    summary: >-
      If the key comes from a Secret, mount it with mode 0640 (416 in JSON), readable through the pod's fsGroup. Put it in your
      manifest or chart too. If the pod has an fsGroup, keep that number. A new one makes the data volume group-writable, and
      PostgreSQL may then not start until you run chmod 0700 on its data directory.
    command: >-
      kubectl -n {{namespace}} patch {{workload|<kind-and-name>}} -p
      '{"spec":{"template":{"spec":{"securityContext":{"fsGroup":<process-gid>,"fsGroupChangePolicy":"OnRootMismatch"},"volumes":[{"name":"<key-volume>","secret":{"defaultMode":416}}]}}}}'
    risk: disruptive
  - if: CloudNativePG, Crunchy or Zalando runs this server
    when: {expr: "db_operator in ['cnpg', 'crunchy', 'zalando']"}
    summary: Name the key's Secret in the TLS settings of the operator's resource, so that the operator mounts it with the right mode.
    risk: disruptive
  - summary: >-
      If it is a plain file, give it to the user that reads it, and close it to others. If other services read it too, give
      PostgreSQL a copy instead.
    command: sudo chown <process-uid> {{file}} && sudo chmod 0600 {{file}}
    risk: safe
    url: https://www.postgresql.org/docs/current/ssl-tcp.html
verify: failure-is-gone
examples:
  match:
    - 'FATAL:  private key file "/tls/tls.key" has group or world access'
  no_match:
    - 'FATAL:  data directory "/pgdata/pg15" has group or world access'
