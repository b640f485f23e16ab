id: pgbackrest-certificate-not-trusted
kind: cause
severity: error
confidence: likely
title: pgBackRest cannot verify the TLS certificate of {{host|its repository}}
cause: >-
  The certificate of the object store or repository host is signed by a CA that pgBackRest does not have, has expired, or
  does not cover the name. By default pgBackRest puts the bucket in front of the endpoint's host name, which the certificate
  of a private S3 service rarely covers.
when:
  regex:
    - unable to verify certificate presented by '(?P<host>[^' ]+)
    - unable to find (?P<wrong_name>hostname) '(?P<host>[^']+)' in certificate common name
  with: (?&pgbackrest-repo)
cleared_by:
  use: pgbackrest-reached-its-repository
explains: [postgres-wal-archiving-failed, pgbackrest-wal-not-archived, pgbackrest-stanza-missing, job-failed, container-failed, reconcile-failed]
impact: true
fill:
  - use: find-the-postgres-cluster
remediations:
  - if: the certificate itself is refused
    when: {expr: wrong_name == null}
    summary: >-
      If the certificate has expired, renew it. If its CA is private, give that to pgBackRest as {{repo|repo1}}-storage-ca-file,
      or for a repository host as {{repo|repo1}}-host-ca-file. Crunchy PGO mounts the Secrets of
      spec.backups.pgbackrest.configuration in /etc/pgbackrest/conf.d.
    risk: safe
  - if: Crunchy PGO runs it
    when: {all: [{expr: "wrong_name != null && !host.contains('repo-host')"}, {use: crunchy-runs-it}]}
    summary: If {{host}} is the bucket followed by the endpoint, use path-style addressing for that repository.
    command: >-
      kubectl -n {{db_namespace|<cluster-namespace>}} patch postgrescluster {{db_cluster|<cluster-name>}} --type=merge -p
      '{"spec":{"backups":{"pgbackrest":{"global":{"{{repo|repo<number>}}-s3-uri-style":"path"}}}}}'
    risk: safe
  - summary: >-
      The certificate must also cover the name that pgBackRest asks for. With {{repo|repo1}}-s3-uri-style=path, that is the
      endpoint without the bucket.
    risk: safe
    url: https://pgbackrest.org/configuration.html
verify: pgbackrest-check-passes
examples:
  match:
    - 'ERROR: [095]: unable to verify certificate presented by ''s3.example.test:443'': [20] unable to get local issuer certificate'
    - "ERROR: [095]: unable to find hostname 'backups.s3.example.test' in certificate common name or subject alternative names"
  no_match:
    - 'x509: certificate signed by unknown authority'
