id: awx-schema-newer-than-code
kind: cause
severity: error
confidence: possible
title: 'The database schema may be newer than this AWX image: {{column|a column}} is required but not set'
cause: >-
  Where a newer AWX added this mandatory column, the older code that now runs does not fill it in: the image was rolled back or
  pinned after the migrations had run, or an old pod is still up during an upgrade. AWX cannot be downgraded. If the versions
  agree, one request or task sent an empty value.
when:
  regex: null value in column "(?P<column>\w+)" of relation "main_(?:instance|instancegroup|unifiedjob|unifiedjobtemplate|jobtemplate|inventory)" violates not-null
confirm:
  - summary: Compare the running version with the release that last migrated the database.
    command: kubectl -n {{namespace}} exec svc/{{awx_name}}-service -c {{awx_name}}-web -- awx-manage version
explains: [awx-process-exited, awx-server-error]
remediations:
  - if: the image was rolled back or pinned
    summary: >-
      Run the AWX version that last migrated this database, with the operator release that ships it. Remove this pin when you next
      upgrade the operator.
    command: >-
      kubectl -n {{namespace}} patch awx {{awx_name}} --type=merge -p '{"spec": {"image": "quay.io/ansible/awx", "image_version":
      "<newer-version>"} }'
    risk: disruptive
    url: https://github.com/ansible/awx-operator/blob/devel/docs/user-guide/advanced-configuration/deploying-a-specific-version-of-awx.md
  - use: awx-restore-the-last-backup
verify: awx-pods-are-replaced
examples:
  match:
    - 'django.db.utils.IntegrityError: null value in column "managed" of relation "main_instance" violates not-null constraint'
  no_match:
    - 'django.db.utils.IntegrityError: null value in column "sku" of relation "shop_order" violates not-null constraint'
