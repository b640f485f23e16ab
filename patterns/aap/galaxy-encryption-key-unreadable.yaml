id: galaxy-encryption-key-unreadable
kind: cause
severity: critical
confidence: confirmed
title: Pulp (Galaxy) cannot load its database encryption key
cause: >-
  Pulp reads a Fernet key from database_fields.symmetric.key at start-up. The file is missing or unreadable, or the Secret
  behind it does not hold 32 bytes in URL-safe base64.
when:
  text: Could not load DB_ENCRYPTION_KEY file
explains: [crash-loop]
impact: true
fill:
  - use: galaxy-resource-is-named
remediations:
  - if: the Galaxy operator installed it, and the key is empty or malformed
    summary: >-
      Give Pulp a valid key. With an existing database it must be the original one; for a new install, `openssl rand -base64 32 |
      tr '+/' '-_'` makes one.
    command: >-
      kubectl -n {{namespace}} create secret generic galaxy-db-key --from-file=database_fields.symmetric.key=<key-file> && kubectl
      -n {{namespace}} patch galaxy {{galaxy|<galaxy-name>}} --type=merge -p '{"spec": {"db_fields_encryption_secret":
      "galaxy-db-key"} }'
    risk: disruptive
  - if: the file is missing or may not be read
    summary: >-
      Put the key file at the path in the message, readable by the user that Pulp runs as. With an existing database it must be the
      original key: a new one cannot read the stored credentials.
    risk: disruptive
    url: https://github.com/pulp/pulpcore/blob/main/docs/admin/guides/configure-pulp/db-encryption.md
verify: pods-are-ready
examples:
  match:
    - "django.core.exceptions.ImproperlyConfigured: Could not load DB_ENCRYPTION_KEY file '/etc/pulp/keys/database_fields.symmetric.key': Fernet key must be 32 url-safe base64-encoded bytes."
  no_match:
    - DB_ENCRYPTION_KEY = "/etc/pulp/keys/database_fields.symmetric.key"
