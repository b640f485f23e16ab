id: awx-postgres-claim-without-size
kind: cause
severity: error
confidence: confirmed
title: postgres_storage_requirements has no requests.storage
cause: >-
  Once this field is set, its default size no longer goes into the claim template of the database. Without a storage request the
  PersistentVolumeClaim is invalid, so the StatefulSet cannot create its pod.
when:
  all:
    - regex: 'spec\.resources\[storage\]: Required value'
      with: '"postgres-(?:1[35]-)?(?P<owner>(?P<instance>[a-z0-9-]+)-postgres(?:-1[35])?)-0'
      without: postgres-(?:\d+-)?(?:eda|galaxy)-
    # Before PostgreSQL 13 the name has no version, and other products' claims look the same.
    - expr: "!owner.endsWith('-postgres') || instance.startsWith('awx') || instance == awx_name"
    - let: {awx_name: instance}
explains: [pod-creation-refused, awx-operator-database-wait-timed-out]
impact: true
remediations:
  - summary: Set the size.
    command: >-
      kubectl -n {{namespace}} patch awx {{awx_name}} --type=merge -p '{"spec": {"postgres_storage_requirements": {"requests": {"storage": "8Gi"}}}}'
    risk: safe
    url: https://github.com/ansible/awx-operator/blob/2.19.1/docs/user-guide/database-configuration.md
  - summary: >-
      Delete the StatefulSet, which has no pod and no claim yet. Its claim template cannot be changed, and newer operators fail when
      they try to replace it. The next run makes it again.
    command: >-
      kubectl -n {{namespace}} delete statefulset {{owner}}
    risk: disruptive
    url: https://github.com/ansible/awx-operator/issues/1642
  - use: awx-keep-the-change
verify: awx-pods-start
examples:
  match:
    - 'PersistentVolumeClaim "postgres-15-main-postgres-15-0" is invalid: spec.resources[storage]: Required value'
  no_match:
    - |
      PersistentVolumeClaim "postgres-data-shop-postgres-0" is invalid: spec.resources[storage]: Required value
    - |
      PersistentVolumeClaim "postgres-15-eda-postgres-15-0" is invalid: spec.resources[storage]: Required value
    - 'PersistentVolumeClaim "cache" is invalid: spec.resources[storage]: Required value'
