id: awx-credential-lookup-ca-untrusted
kind: cause
severity: error
confidence: likely
title: AWX does not trust the TLS certificate of its external secret manager
cause: >-
  The fault is in AWX's setup. A credential is linked to HashiCorp Vault, CyberArk or the like, whose certificate is self-signed
  or from a private CA. The lookup runs in AWX's own pods before the job starts, so the execution environment's trust store plays
  no part.
when:
  all:
    - signature: awx-credential-lookup-failed
    - regex:
        - certificate verify failed
      without: mismatch|has expired|not yet valid
      near: awx/main/credential_plugins/|awx_plugins/credentials/
      within: 40
      same: log
explains: [awx-credential-lookup-failed, awx-outbound-ca-untrusted]
impact: true
remediations:
  - summary: Paste the CA into the lookup credential, as CA Certificate for HashiCorp Vault or Public Key Certificate for Conjur.
    if: the secret manager is HashiCorp Vault or Conjur
    risk: safe
    url: https://github.com/ansible/awx/issues/4274
  - use: awx-trust-the-ca
verify:
  - summary: Test on the lookup credential passes, and the job starts.
    otherwise: Give the whole traceback from the job's output to awx-rca or to whoever helps you.
examples:
  match:
    - |2
        File "/var/lib/awx/venv/awx/lib64/python3.9/site-packages/awx/main/credential_plugins/hashivault.py", line 325, in kv_backend
      requests.exceptions.SSLError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed
  no_match:
    - 'requests.exceptions.SSLError: certificate verify failed'
