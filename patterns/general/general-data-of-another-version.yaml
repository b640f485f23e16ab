id: general-data-of-another-version
kind: cause
confidence: likely
precedence: 315
title: '{{app|The program}} cannot use its data: another version wrote it'
cause: >-
  The stored data is in a format that this version does not read. Usually a newer version ran on it, perhaps through a tag
  such as latest, and the program was then rolled back. Or an upgrade skipped a step that converts the data.
when:
  any:
    - error:
        - (?i)\b(?:created|written|saved|initiali[sz]ed) (?:by|with) an? (?:newer|later|more recent|older|incompatible) version
        - (?i)\bcannot downgrade (?:a node|(?:the )?(?:schema|database|data))\b
        - (?i)\b(?:database|schema|data|store) (?:schema |format )?version\b.{0,30} is (?:newer|higher|too new)
        # A higher number is no version, but data of another kind.
        - 'unsupported pickle protocol: [3-5]\b'
        - The migration directory is corrupt, the following files are missing
      # The version of a database server.
      without: (?i)\bdatabase version \d+\.\d
    # The reason may stand on the line before an error that says little.
    - error: (?i)error loading|format version
      near: Can't handle \w+ format version \d
# The file may only have been renamed.
sure_if: {expr: "!error.contains('migration directory')"}
explains: [general-own-words]
remediations:
  - summary: >-
      If a migration file that had been applied was deleted or renamed, put it back under its old name.
    risk: safe
    when: {expr: "error.contains('migration directory')"}
    if: migration files are missing
  - summary: >-
      Copy or snapshot the data, then run the version that last wrote it, and pin that version. To move to a newer one,
      follow the upgrade steps of the program.
    risk: disruptive
    url: https://kubernetes.io/docs/concepts/storage/volume-snapshots/
  - summary: >-
      To stay on this version, restore a backup that it made, or start with no data. All that was written since the backup,
      or everything, is lost.
    risk: destructive
verify: program-gets-past-the-error
examples:
  match:
    - 'error: the database was created by a newer version of ledger'
    - 'java.lang.IllegalStateException: cannot downgrade a node from version [8.2.0] to version [8.1.0]'
    - 'error: schema version 12 is newer than this build supports'
    - 'ValueError: unsupported pickle protocol: 5'
    - |
      9299:M 29 Dec 2026 11:57:34.908 # Can't handle RDB format version 99
      9299:M 29 Dec 2026 11:57:34.908 # Fatal error loading the DB: Invalid argument. Exiting.
    - 'Error: The migration directory is corrupt, the following files are missing: 20260105_add_totals.js'
  no_match:
    - 'sqlite3.DatabaseError: file is not a database'
    - 'error: cannot downgrade the plan of account 12'
    - 'error: plugin rates was built with an older version of the SDK'
    - 'ValueError: unsupported pickle protocol: 153'
    - 'error: database version 17.2 is newer than this client supports'
