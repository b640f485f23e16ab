id: awx-migration-already-applied
kind: cause
severity: critical
confidence: likely
title: An AWX migration fails because {{object|what it creates}} already exists
cause: >-
  The schema is ahead of the django_migrations table. Two migration runs raced, a development build applied the migration under
  another name, or a dump was restored over a database that had already been migrated.
when:
  regex: '(?:ProgrammingError|DuplicateColumn|DuplicateTable): (?P<object>column "\w+"|relation "(?:main|conf|dab|sso|oauth2_provider|social_auth)_\w+")(?: of relation "(?:main|conf|dab|sso|oauth2_provider|social_auth)_\w+")? already exists'
  with: (?:main|conf|dab|sso|oauth2_provider|social_auth)_\w+
  without: 'event_\d{8}_\d\d'
  near: (?&awx-or-its-table)
  within: 60
explains: [awx-migration-failed]
impact: true
fill:
  - use: awx-database-pod-is-ready
  - regex: 'Applying (?P<failing_app>\w+)\.(?P<failing>\d{4}\w+)\.\.\.\s*Traceback \(most recent call last\)'
    same: log
remediations:
  - use: awx-dump-before-migrating
  - use: awx-run-the-migrations
  - if: >-
      it fails again with no other migration running, `awx-manage showmigrations` lists it as open, and all that it creates is
      already there
    summary: >-
      Record the failing migration as applied, and run the rest. Any change that it makes to data is skipped too. Name exactly
      that migration: with an earlier one, those after it are unrecorded, and with a later one, those up to it are skipped.
    command: >-
      kubectl -n {{namespace}} exec svc/{{awx_name}}-service -c {{awx_name}}-web -- awx-manage migrate --fake {{failing_app|<app>}}
      {{failing|<migration>}} && kubectl -n {{namespace}} exec svc/{{awx_name}}-service -c {{awx_name}}-web -- awx-manage migrate
      --noinput
    risk: disruptive
    url: https://docs.djangoproject.com/en/4.2/ref/django-admin/#cmdoption-migrate-fake
  - use: awx-restore-the-last-backup
verify: awx-migrations-are-applied
examples:
  match:
    - 'django.db.utils.ProgrammingError: column "job_tags" of relation "main_projectupdate" already exists'
  no_match:
    - 'psycopg2.errors.DuplicateTable: relation "main_jobevent_20240304_10" already exists'
    - 'django.db.utils.ProgrammingError: column "sku" of relation "shop_order" already exists'
    - 'django.db.utils.ProgrammingError: relation "social_auth_partial" already exists'
    - 'django.db.utils.ProgrammingError: column "slug" of relation "main_article" already exists'
