id: awx-secret-key-mismatch
kind: cause
severity: critical
confidence: likely
title: AWX cannot decrypt a stored secret, most likely because SECRET_KEY differs from the key that encrypted it
cause: >-
  Credentials and some settings are encrypted in the database with SECRET_KEY. A reinstall, restore or migration that kept the
  database but not the secret-key Secret has another key; so does an install that was not given the result of
  regenerate_secret_key. The field's name and the row's id count too, so a single value that was moved to another field or row
  fails even with the right key.
when:
  any:
    - text: check that your `SECRET_KEY` value is correct
    - text:
        - cryptography.fernet.InvalidToken
        - 'InvalidSignature: Signature did not match digest'
      near: /awx/(?:main|conf|lib|lib64)/|awx\.main|awx-manage
      within: 25
    - regex:
        - Failed to decrypt \W?\w+\(pk=\w+\)
        - ve recently restored from a database backup
explains: [awx-server-error, awx-process-exited, awx-job-error, awx-project-sync-failed, awx-migration-failed, awx-notification-failed, playbook-failed]
scope: namespace
impact: true
remediations:
  - use: awx-use-the-original-secret-key
  - if: only a few secrets fail, and the others work
    summary: Keep the present key, and enter those secrets again.
    risk: safe
  - if: the original key is lost
    summary: >-
      Enter every credential, notification or survey password and encrypted setting again. They cannot be recovered. If the error
      names a Setting, the API itself fails: first save a dump, and delete from conf_setting the rows whose value holds $encrypted$.
    risk: destructive
    url: https://github.com/ansible/awx-operator/issues/1983
verify: awx-secrets-decrypt
examples:
  match:
    - 2024-03-04 10:12:01,310 ERROR    [-] awx.main.utils.encryption Failed to decrypt `Credential(pk=4).password`; if you've recently restored from a database backup or are running in a clustered environment, check that your `SECRET_KEY` value is correct
    - |2
        File "/var/lib/awx/venv/awx/lib64/python3.11/site-packages/cryptography/fernet.py", line 130, in _verify_signature
          raise InvalidToken
      cryptography.fernet.InvalidToken
    - Failed to decrypt Setting(pk=12).value; if you've recently restored
    - |2
        File "/var/lib/awx/venv/awx/lib64/python3.11/site-packages/cryptography/fernet.py", line 128, in _verify_signature
      cryptography.exceptions.InvalidSignature: Signature did not match digest.
  no_match:
    - |2
        File "/var/lib/awx/projects/_8__tools/library/unseal.py", line 31, in main
      cryptography.fernet.InvalidToken
    - |2
        File "/opt/airflow/models/variable.py", line 70, in get_val
      cryptography.fernet.InvalidToken
    - 'Error: Failed to decrypt `secrets/prod.age`: no matching keys found'
