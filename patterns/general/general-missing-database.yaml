id: general-missing-database
kind: cause
confidence: likely
precedence: 80
title: '{{app|The program}} asks for the database {{database|in its settings}}, which does not exist'
cause: >-
  The server is reachable and has no database of that name. It was never created, the name is misspelled, or this is another
  server than intended. Database images create theirs only on the first start, with an empty volume. A PostgreSQL client or
  health check that names none asks for the name of its user.
when:
  all:
    - error:
        - database "(?P<database>[^"]+)" does not exist
        - Unknown database '(?P<database>[^']+)'
    - use: called-address
explains: [general-own-words]
remediations:
  - summary: >-
      List the databases on {{target|the server}}. Correct the name in the settings of the program, or create the database
      for its user. If it used to exist, find out where the data went first.
    risk: safe
    url: https://www.postgresql.org/docs/current/sql-createdatabase.html
verify: program-gets-past-the-error
examples:
  match:
    - 'error: database "nope" does not exist'
    - 'pymysql.err.OperationalError: (1049, "Unknown database ''nope''")'
  no_match:
    - '2026/12/29 10:31:30 start ledger: pq: relation "orders" does not exist'
    - "ERROR 1044 (42000): Access denied for user 'app'@'%' to database 'mysql'"
