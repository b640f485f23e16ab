id: awx-credential-lookup-failed
kind: cause
severity: error
confidence: likely
title: AWX could not fetch a credential's value from the external secret manager
cause: >-
  A credential field is linked to HashiCorp Vault, CyberArk, Azure Key Vault or the like, and the lookup failed before the job
  started. The last line of the traceback says how. The lookup runs in the task pod, not in the execution environment.
when:
  regex: '(?:awx/main/credential_plugins|awx_plugins/credentials)/(?P<plugin>hashivault|conjur|aim|azure_kv|aws_secretsmanager|tss|dsv|centrify_vault)\.py", line \d+, in '
  without: in <module>
explains: [awx-job-error]
impact: true
remediations:
  - summary: Correct the secret's path and key on the field that is linked to it, and the API version in the lookup credential.
    if: the last line says 404 or "is not present at"
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/docsite/rst/userguide/credential_plugins.rst
  - summary: Renew the token or login in the lookup credential, and see that its policy lets it read that secret.
    if: it says 400, 401 or 403
    risk: safe
  - summary: >-
      Check the server's URL in the lookup credential, that the server is up, and that the task pod can reach it and trusts its
      certificate.
    if: it shows a connection or TLS error, or a status from 500 up
    risk: safe
verify:
  - summary: Test on the lookup credential passes for that secret, and the job starts.
    otherwise: Give the whole traceback from the job's output to awx-rca or to whoever helps you.
examples:
  match:
    - |2
        File "/var/lib/awx/venv/awx/lib64/python3.9/site-packages/awx/main/credential_plugins/hashivault.py", line 325, in kv_backend
      requests.exceptions.HTTPError: 403 Client Error: Forbidden
  no_match:
    - 'requests.exceptions.HTTPError: 403 Client Error: Forbidden'
    - '  File "/var/lib/awx/venv/awx/lib64/python3.9/site-packages/awx/main/credential_plugins/dsv.py", line 5, in <module>'
