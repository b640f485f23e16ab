id: general-too-many-connections
kind: cause
confidence: likely
precedence: 70
title: '{{target|The server}} is at its connection limit, and turns clients away'
cause: >-
  The server has reached its limit of connections, in all or for one account or address. Every replica of every client
  counts with its whole pool, so the one that fails need not be the one that holds them.
when:
  all:
    - error:
        - (?i)too many connections
        - (?i)max(?:imum)? (?:number of )?(?:connections|clients) (?:exceeded|reached)
        - 'max_user_connections'' '
      # The Python client of Redis says this of its own pool.
      without: '(?:redis\.exceptions\.|Max)Connections?Error: Too many connections'
    - use: called-address
    - use: refused-user
explains: [general-own-words]
remediations:
  - summary: >-
      On the server, see who holds the connections. Shrink their pools or fix the leak, so that replicas times pool size
      stays under the limit. The link shows the limits of PostgreSQL as an example.
    risk: disruptive
    url: https://www.postgresql.org/docs/current/runtime-config-connection.html
  - summary: >-
      If they are all needed, raise the limit of the server (max_connections, maxclients) with its memory, or put a pooler
      in front.
    risk: disruptive
verify: program-gets-past-the-error
examples:
  match:
    - 'error: nats: maximum connections exceeded'
    - 'Caused by: java.sql.SQLException: Too many connections'
    - ERR max number of clients reached
    - "ERROR 1203 (42000): User app already has more than 'max_user_connections' active connections"
  no_match:
    - '2026/12/29 10:30:25 start ledger: GET http://ledger.test:8080/429: unexpected status 429 Too Many Requests'
    - '2026/12/29 10:30:26 start ledger: open /etc/passwd: too many open files'
    - 'redis.exceptions.ConnectionError: Too many connections'
