id: resource-operator-token-rejected
kind: cause
severity: error
confidence: confirmed
title: AWX rejects the token or password that the resource operator or the awx.awx collection uses
cause: >-
  AWX answered 401. The OAuth token in the connection Secret or module arguments has expired, was revoked or belongs to another AWX,
  or the password is wrong. A right password is refused too where HTTP basic authentication is turned off, or the user signs in
  through SAML or another single sign-on.
when:
  regex: Invalid (?:Tower )?authentication credentials for /api/\S+ \(HTTP 401\)
explains: [playbook-failed, job-failed]
impact: true
remediations:
  - summary: >-
      Create a token with the write scope, as a local user. Give it to the module, or to the job's credential. Where basic
      authentication is off, or behind the AAP gateway, create it in the UI.
    command: >-
      curl -sS -u <user> -X POST -H 'Content-Type: application/json' -d '{"description": "automation", "scope": "write"}'
      https://<awx-host>/api/v2/tokens/
    risk: safe
    url: https://github.com/ansible/awx-resource-operator/blob/devel/README.md
  - if: the resource operator made the call
    summary: Save the token in the connection Secret.
    command: >-
      kubectl -n <resource-namespace> patch secret <connection-secret> --type=merge -p '{"stringData": {"token": "<token>"} }'
    risk: safe
verify:
  - summary: >-
      AWX accepts the token: this prints its user's record.
    command: >-
      curl -sS -H 'Authorization: Bearer <token>' https://<awx-host>/api/v2/me/
    otherwise: Check that the host is the AWX that issued the token.
examples:
  match:
    - 'fatal: [localhost]: FAILED! => {"changed": false, "msg": "Invalid authentication credentials for /api/v2/job_templates/ (HTTP 401)."}'
  no_match:
    - 'fatal: [localhost]: FAILED! => {"changed": false, "msg": "All assertions passed"}'
