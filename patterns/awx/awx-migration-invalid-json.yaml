id: awx-migration-invalid-json
kind: cause
severity: critical
confidence: likely
title: An AWX migration cannot convert a stored value to JSON
cause: >-
  The migrations conf.0010 and main.0185 change text columns to jsonb. A row that holds invalid JSON or a \u0000 escape
  makes PostgreSQL refuse the conversion, and the upgrade stops.
when:
  any:
    - regex: Applying (?:conf\.0010_change_to_JSONField|main\.0185_move_JSONBlob_to_JSONField)\.\.\.\s*Traceback
      near: type json|Unicode escape|JSON data|InvalidTextRepresentation
      within: 60
    - text:
        - invalid input syntax for type json
        - unsupported Unicode escape sequence
      near: 0010_change_to_JSONField|0185_move_JSONBlob
      within: 60
explains: [awx-migration-failed]
impact: true
fill:
  - use: awx-database-pod-is-ready
remediations:
  - use: awx-dump-before-migrating
  - summary: >-
      Open psql (for an external database, against that server). Find the value that the DETAIL and CONTEXT lines quote, or an
      empty one if they quote none, and UPDATE that row with valid JSON. For conf.0010, look with SELECT id, key, value FROM
      conf_setting; For main.0185, `awx-manage sqlmigrate main 0185` lists the tables and columns.
    command: kubectl -n {{namespace}} exec -it {{database_pod|<postgres-pod>}} -- psql -U awx awx
    risk: disruptive
    url: https://github.com/ansible/awx/issues/14831
  - use: awx-run-the-migrations
verify: awx-migrations-are-applied
examples:
  match:
    - |2
        Applying conf.0010_change_to_JSONField...Traceback (most recent call last):
      psycopg.errors.InvalidTextRepresentation: invalid input syntax for type json
    - |2
        Applying main.0185_move_JSONBlob_to_JSONField...Traceback (most recent call last):
      psycopg.errors.UntranslatableCharacter: unsupported Unicode escape sequence
  no_match:
    - '  Applying conf.0010_change_to_JSONField... OK'
