id: cnpg-s3-checksum-unsupported
kind: cause
severity: error
confidence: likely
title: The S3-compatible store rejects the checksums that Barman's uploads now carry
cause: >-
  From boto3 1.36 every upload has new integrity headers, which many S3-compatible services do not accept. WAL archiving and
  backups begin to fail after an update of the image, the plugin or boto3, with unchanged credentials.
when:
  regex:
    - XAmzContentSHA256Mismatch
    - x-amz-content-sha256 must be
    - MissingContentLength
    - Checksum Type mismatch
    - Unsupported header 'x-amz-(?:sdk-)?checksum
  near: (?i)barman|logging_pod
explains: [postgres-wal-archiving-failed, job-failed]
impact: true
fill:
  - use: find-the-postgres-cluster
remediations:
  - if: a CloudNativePG Cluster has spec.backup.barmanObjectStore
    when: {expr: "cnpg_cluster == null ? unsettled() : cnpg_cluster.spec.backup.barmanObjectStore != null"}
    summary: Send checksums only where they are required. This replaces spec.env, so repeat what you have there. The instances restart.
    command: >-
      kubectl -n {{db_namespace|<cluster-namespace>}} patch clusters.postgresql.cnpg.io {{db_cluster|<cluster-name>}} --type=merge -p
      '{"spec":{"env":[{"name":"AWS_REQUEST_CHECKSUM_CALCULATION","value":"when_required"},{"name":"AWS_RESPONSE_CHECKSUM_VALIDATION","value":"when_required"}]}}'
    risk: disruptive
  - summary: >-
      With the Barman Cloud plugin, send checksums only where they are required by way of the ObjectStore, and restart the
      instances. This replaces the sidecar's env, so repeat what you have there.
    command: >-
      kubectl -n {{db_namespace|<cluster-namespace>}} patch objectstore <object-store> --type=merge -p
      '{"spec":{"instanceSidecarConfiguration":{"env":[{"name":"AWS_REQUEST_CHECKSUM_CALCULATION","value":"when_required"},{"name":"AWS_RESPONSE_CHECKSUM_VALIDATION","value":"when_required"}]}}}'
      && kubectl cnpg restart -n {{db_namespace|<cluster-namespace>}} {{db_cluster|<cluster-name>}}
    risk: disruptive
    url: https://github.com/cloudnative-pg/cloudnative-pg/issues/7715
  - if: you run Barman Cloud without CloudNativePG
    when: {expr: "db_operator == 'cnpg' ? false : unsettled()"}
    summary: Set AWS_REQUEST_CHECKSUM_CALCULATION and AWS_RESPONSE_CHECKSUM_VALIDATION to when_required in the environment of its commands.
    risk: safe
verify: backups-are-archived
examples:
  match:
    - 'ERROR: Barman cloud WAL archiver exception: An error occurred (XAmzContentSHA256Mismatch) when calling the PutObject operation'
    - 'ERROR: Barman cloud WAL archiver exception: An error occurred (InvalidArgument) when calling the PutObject operation: x-amz-content-sha256 must be UNSIGNED-PAYLOAD, or a valid sha256 value'
    - 'ERROR: Barman cloud WAL archiver exception: An error occurred (MissingContentLength) when calling the PutObject operation'
    - 'ERROR: Barman cloud backup exception: An error occurred (InvalidRequest) when calling the UploadPart operation: Checksum Type mismatch occurred'
    - "ERROR: Barman cloud WAL archiver exception: An error occurred (InvalidArgument) when calling the PutObject operation: Unsupported header 'x-amz-sdk-checksum-algorithm' received for this API call."
  no_match:
    - 'upload failed: An error occurred (XAmzContentSHA256Mismatch) when calling the PutObject operation'
