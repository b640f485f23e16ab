id: receptor-signing-key-mismatch
kind: cause
severity: error
confidence: confirmed
title: The execution node's public key does not match AWX's work signing key
cause: >-
  The node verifies work with the public key from its install bundle. AWX now signs with a different private key: the operator generates a
  new key pair when the receptor-work-signing Secret is missing, as after a redeploy or a restore of only the database.
when:
  regex: 'could not verify signature: [^\n]*(?:crypto/rsa: verification error|signature is invalid)'
explains: [awx-execution-node-unavailable]
impact: true
fill:
  - use: awx-node-is-named
remediations:
  - use: awx-reinstall-the-node
  - summary: >-
      Keep a copy of the Secrets {{awx_name}}-receptor-work-signing and {{awx_name}}-receptor-ca, and create them before any
      redeploy. The operator keeps those that exist.
    risk: safe
    url: https://github.com/ansible/awx-operator/issues/1132
verify: awx-node-is-ready
examples:
  match:
    - 'ERROR 2024/03/04 10:11:12 could not verify signature: crypto/rsa: verification error'
  no_match:
    - 'could not verify signature: token is expired by 3m'
