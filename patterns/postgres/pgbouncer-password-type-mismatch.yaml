id: pgbouncer-password-type-mismatch
kind: cause
severity: error
confidence: confirmed
title: 'PgBouncer cannot log in to PostgreSQL: its stored password is of the wrong type'
cause: >-
  PgBouncer holds the password in a form that the server's method cannot use: an MD5 hash where the server asks for SCRAM, or
  the reverse. PostgreSQL 14 changed the default to scram-sha-256. A stored SCRAM secret serves only if the client, too, logged
  in to PgBouncer with SCRAM as that user.
when:
  regex:
    - 'server login failed: wrong password type'
    - 'cannot do (?:SCRAM|MD5) authentication: wrong password type'
fill:
  - use: postgres-server-and-client
remediations:
  - summary: >-
      In pgbouncer.ini set auth_type = scram-sha-256. In the auth_file write "<user>" "<secret>", with the plain password or the
      exact SCRAM secret from the server's pg_authid. Only the plain password serves for a user that the database entry forces, or
      if the server asks for MD5. Reload PgBouncer. Other users whose entry is an MD5 hash can then no longer log in, so convert
      them too.
    risk: disruptive
    url: https://github.com/pgbouncer/pgbouncer/blob/master/doc/config.md#authentication-file-format
  - summary: >-
      With auth_query, the hash comes from the server. If it begins with md5, set the role's password again while
      password_encryption is scram-sha-256.
    risk: safe
verify: postgres-client-logs-in
examples:
  match:
    - 'ERROR S-0x5581: shop/shop@10.43.0.7:5432 cannot do SCRAM authentication: wrong password type'
    - 'psql: error: FATAL:  server login failed: wrong password type'
  no_match:
    - 'LOG C-0x5581: login attempt: db=shop user=shop'
