id: pgo-image-not-set
kind: cause
severity: error
confidence: confirmed
title: Crunchy PGO has no image for {{images|a component of the cluster}}
cause: >-
  The PostgresCluster names no image, and the operator has no RELATED_IMAGE variable for its postgresVersion or component.
  An operator upgrade drops the defaults of old major versions. Reconciliation stays paused until an image is given.
when:
  regex: 'missing image\(s\): \[?(?P<images>crunchy-[\w -]+)'
explains: [reconcile-failed]
impact: true
fill:
  - use: find-the-postgres-cluster
remediations:
  - if: the PostgreSQL image is missing
    when: {expr: "images.matches('crunchy-postgres(?:-gis)?(?: |$)')"}
    summary: Name the PostgreSQL image on the PostgresCluster. It must have the major version of spec.postgresVersion. The instances restart.
    command: >-
      kubectl -n {{db_namespace|<cluster-namespace>}} patch postgrescluster {{db_cluster|<cluster-name>}} --type=merge -p
      '{"spec":{"image":"<postgres-image>"}}'
    risk: disruptive
  - summary: >-
      For pgBackRest, PgBouncer or another component, set image in its part of the spec, or add its RELATED_IMAGE variable to the
      operator's Deployment.
    risk: disruptive
    url: https://access.crunchydata.com/documentation/postgres-operator/latest/references/components
verify:
  - summary: The operator creates or updates the pods, and no new MissingRequiredImage event appears.
    command: kubectl get events -A --field-selector reason=MissingRequiredImage
    otherwise: Give the PostgresCluster as YAML and the operator's log to awx-rca or to whoever helps you.
examples:
  match:
    - 'Warning MissingRequiredImage: missing image(s): [crunchy-postgres]'
  no_match:
    - Pulling image "crunchy-postgres:ubi8-16.3-0"
