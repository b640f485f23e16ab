id: postgres-peer-authentication-failed
kind: cause
severity: error
confidence: confirmed
title: PostgreSQL rejects {{user|the user}} by peer or ident authentication
cause: >-
  The first matching line of pg_hba.conf uses peer or ident, which ignores the password and requires the operating system user
  to have the role's name. The client runs as another user, often over the Unix socket because no host was given.
when:
  regex: '(?:Peer|Ident) authentication failed for user(?: "(?P<user>[^"]+))?'
explains: [awx-waiting-for-migrations, playbook-failed, crash-loop]
scope: namespace
fill:
  - use: postgres-server-and-client
remediations:
  - summary: If a system user has the role's name, as postgres does, run the client as that user.
    command: sudo -u {{user|<role-name>}} psql -d postgres
    risk: safe
  - summary: If the role has a password, connect over TCP, which helps if the line for TCP does not say ident.
    command: psql -h 127.0.0.1 -U {{user|<role-name>}} -d {{db_name|<database-name>}}
    risk: safe
  - summary: >-
      To keep the client as it is, give the role a password first, which its local scripts then need too. Put this above the peer
      or ident line of pg_hba.conf and reload: local all {{user|<role>}} scram-sha-256. For TCP, write host all {{user|<role>}}
      <client-network> scram-sha-256.
    risk: safe
    url: https://www.postgresql.org/docs/current/auth-pg-hba-conf.html
verify: postgres-client-logs-in
examples:
  match:
    - 'FATAL:  Peer authentication failed for user "shop"'
  no_match:
    - 'LOG:  connection authenticated: identity="postgres" method=peer'
