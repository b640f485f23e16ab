id: eda-controller-token-rejected
kind: cause
severity: error
confidence: likely
title: The controller rejects the token or password of an EDA activation
cause: >-
  A 401 means that the token has expired or was revoked, or that the credential's password is wrong. A 403 means that the token
  has only the read scope, or that its user may not run the template or use what the launch names, such as an inventory.
when:
  text: Error connecting to controller
  with: \b40[13], message
explains: [eda-activation-failed]
impact: true
remediations:
  - if: the status is 403
    when: {text: Error connecting to controller, with: '\b403, message'}
    summary: >-
      In the controller, give the token's user the Execute role on the template, and Use on any inventory or credential that the
      rulebook passes. A new token does not add these.
    risk: safe
  - summary: >-
      Create a token with the write scope, as a user who may run the template, and save it in the activation's credential. Behind
      the AAP gateway, create it in the gateway's UI.
    command: >-
      curl -sS -u <user> -X POST -H 'Content-Type: application/json' -d '{"description": "EDA", "scope": "write"}'
      https://<awx-host>/api/v2/tokens/
    risk: safe
    url: https://github.com/ansible/eda-server-operator/blob/main/docs/create-awx-token.md
verify: eda-activation-runs
examples:
  match:
    - "2024-03-04 10:12:01,310 - ansible_rulebook.job_template_runner - ERROR - Error connecting to controller: 401, message='Unauthorized', url='https://awx.corp.test/api/v2/config/'"
  no_match:
    - 2024-03-04 10:12:01,310 - ansible_rulebook.job_template_runner - INFO - Attempting to connect to Controller https://awx.corp.test
