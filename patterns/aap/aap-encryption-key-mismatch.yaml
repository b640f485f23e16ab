id: aap-encryption-key-mismatch
kind: cause
severity: critical
confidence: likely
title: 'EDA, Galaxy, Pulp or the gateway cannot decrypt its database: the encryption key has changed'
cause: >-
  Secret fields are encrypted with the key in the db-fields-encryption Secret. A reinstall or restore that kept the database but
  generated a new Secret leaves them unreadable.
when:
  text: cryptography.fernet.InvalidToken
  near: /aap_eda/|/pulpcore/|/aap_gateway_api/
  within: 25
explains: [crash-loop]
impact: true
fill:
  - use: galaxy-resource-is-named
  - use: eda-resource-is-named
remediations:
  - if: the traceback is EDA's
    when: {text: cryptography.fernet.InvalidToken, near: /aap_eda/, within: 25}
    summary: >-
      Where the EDA operator runs it, go back to the original key, from the old Secret or its backup. Fields that were saved under
      the present key must then be entered again.
    command: >-
      kubectl -n {{namespace}} create secret generic original-db-key --from-literal=secret_key='<original-key>' && kubectl -n
      {{namespace}} patch eda {{eda|<eda-name>}} --type=merge -p '{"spec": {"db_fields_encryption_secret": "original-db-key"} }'
    risk: disruptive
  - if: the traceback is Galaxy's
    when: {text: cryptography.fernet.InvalidToken, near: /pulpcore/, within: 25}
    summary: >-
      Where the Galaxy operator runs it, go back to the original key, from the old Secret or its backup. Fields that were saved
      under the present key must then be entered again.
    command: >-
      kubectl -n {{namespace}} create secret generic original-db-key --from-literal=database_fields.symmetric.key='<original-key>'
      && kubectl -n {{namespace}} patch galaxy {{galaxy|<galaxy-name>}} --type=merge -p '{"spec": {"db_fields_encryption_secret":
      "original-db-key"} }'
    risk: disruptive
  - summary: >-
      In any other install, put the original key file or Secret back and restart the service. The data can be read with no other
      key: without it, each secret must be entered again.
    risk: disruptive
    url: https://github.com/ansible/eda-server-operator/blob/main/README.md#database-fields-encryption-configuration
verify:
  - summary: Once the service has restarted, the request or task that failed works, and the log has no new InvalidToken.
    otherwise: The key is still not the one that encrypted the data. Look for it in older backups.
examples:
  match:
    - |2
        File "/app/src/aap_eda/core/utils/crypto/fields.py", line 60, in from_db_value
      cryptography.fernet.InvalidToken
  no_match:
    - cryptography.fernet.InvalidToken
