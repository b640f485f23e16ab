id: galaxy-secret-incomplete
kind: cause
severity: error
confidence: confirmed
title: Galaxy's object storage or SSO Secret {{secret|named in the spec}} is missing or incomplete
cause: >-
  The Secret does not exist in the namespace, or lacks the keys under their exact names. S3 needs s3-bucket-name, and s3-region or
  s3-endpoint. Azure needs azure-account-name, azure-account-key and azure-container. SSO needs social_auth_keycloak_key,
  social_auth_keycloak_secret, social_auth_keycloak_public_key, keycloak_host, keycloak_protocol, keycloak_port and
  keycloak_realm.
when:
  regex:
    - Cannot read the data for secret (?P<secret>[\w.-]+)
    - Secret (?P<secret>[\w.-]+) is missing required configuration data
explains: [playbook-failed]
impact: true
remediations:
  - if: the Secret does not exist
    when: {text: Cannot read the data for secret}
    summary: >-
      Create the Secret beside the Galaxy resource, unless it is there and empty. Give one --from-literal for each key. S3 takes its
      credentials from s3-access-key-id and s3-secret-access-key.
    command: kubectl -n {{namespace}} create secret generic {{secret}} --from-literal=<key>='<value>'
    risk: safe
  - if: the Secret exists
    summary: Add each key that the Secret lacks. Its other keys are kept.
    command: >-
      kubectl -n {{namespace}} patch secret {{secret}} --type=merge -p '{"stringData": {"<key>": "<value>"} }'
    risk: safe
    url: https://github.com/ansible/galaxy-operator/blob/main/docs/storage.md
verify: aap-operator-run-succeeds
examples:
  match:
    - 'fatal: [localhost]: FAILED! => {"changed": false, "msg": "Secret hub-s3 is missing required configuration data."}'
    - 'fatal: [localhost]: FAILED! => {"changed": false, "msg": "Cannot read the data for secret hub-s3"}'
  no_match:
    - 'fatal: [localhost]: FAILED! => {"changed": false, "msg": "All assertions passed"}'
