id: awx-postgres-claim-without-size
kind: cause
severity: error
confidence: confirmed
title: postgres_storage_requirements has no requests.storage
cause: >-
  The operator copies this field into the claim template of the database as it is. Without a storage request the
  PersistentVolumeClaim is invalid, so the StatefulSet cannot create its pod.
when:
  regex: 'spec\.resources\[storage\]: Required value'
  with: 'postgres-(?:1\d-)?(?P<owner>[a-z0-9-]+-postgres(?:-\d+)?)-0'
  without: postgres-(?:\d+-)?(?:eda|galaxy)-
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
      PersistentVolumeClaim "postgres-15-eda-postgres-15-0" is invalid: spec.resources[storage]: Required value
    - 'PersistentVolumeClaim "cache" is invalid: spec.resources[storage]: Required value'
