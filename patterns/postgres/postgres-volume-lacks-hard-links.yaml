id: postgres-volume-lacks-hard-links
kind: cause
severity: critical
confidence: likely
title: PostgreSQL's volume does not support hard links, so it cannot create its WAL
cause: >-
  The data directory is on a file share (SMB, Azure Files, a VirtualBox or Windows shared folder) or a FUSE file system that lacks
  the POSIX operations that PostgreSQL needs. It needs block storage or a local filesystem.
when:
  regex: could not link file "pg_(?:wal|xlog)/[^"]*" to .*(?:Operation not (?:supported|permitted)|Function not implemented)
explains: [postgres-startup-failed, postgres-data-files-damaged]
fill:
  - use: postgres-server
remediations:
  - summary: >-
      Put the data on a block StorageClass, such as Azure Disk, or on a local volume. The class of a claim cannot be changed, so
      this takes a new claim, and a StatefulSet that made it from a template must be created again. Keep the old claim if it ever
      held data.
    risk: disruptive
    url: https://github.com/sclorg/postgresql-container/issues/286
verify: postgres-starts
examples:
  match:
    - 'LOG:  could not link file "pg_wal/xlogtemp.36" to "pg_wal/000000010000000000000001": Operation not supported'
  no_match:
    - 'LOG:  checkpoint starting: time'
