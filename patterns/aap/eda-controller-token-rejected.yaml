id: eda-controller-token-rejected
kind: cause
severity: error
confidence: likely
title: 'The controller refuses a request of an EDA activation with {{status}}'
cause: >-
  A 401 means that the token has expired or was revoked, that the credential's password is wrong, or that the URL redirects, as from
  http to https, which drops the credential. A 403 means that the token has only the read scope, or that its user may not run the
  template or use what the launch names, such as an inventory.
when:
  text: Error connecting to controller
  with: \b(?P<status>40[13]), message
  near: (?&ansible-rulebook)
explains: [eda-activation-failed]
impact: true
remediations:
  - if: the status is 403
    when: {expr: "status == '403'"}
    summary: >-
      In the controller, give the token's user the Execute role on the template, and Use on any inventory or credential that the
      rulebook passes. A new token does not add these.
    risk: safe
  - if: the token is no longer valid, or has only the read scope
    summary: >-
      Create a token with the write scope, as a user who may run the template. Save it in the activation's credential, or in older
      EDA as your controller token. Behind the AAP gateway, create it in the gateway's UI.
    command: >-
      curl -sS -u <user> -X POST -H 'Content-Type: application/json' -d '{"description": "EDA", "scope": "write"}'
      https://<awx-host>/api/v2/tokens/
    risk: safe
    url: https://github.com/ansible/eda-server-operator/blob/main/docs/create-awx-token.md
  - if: the status is 401
    when: {expr: "status == '401'"}
    summary: Compare the URL in the message with the one that you gave EDA. Where the scheme or host differs, use those of the message.
    risk: safe
verify: eda-activation-runs
examples:
  match:
    - "2024-03-04 10:12:01,310 - ansible_rulebook.job_template_runner - ERROR - Error connecting to controller: 401, message='Unauthorized', url='https://awx.corp.test/api/v2/config/'"
    - "2024-03-04 10:12:01,310 - ansible_rulebook.job_template_runner - ERROR - Error connecting to controller: 403, message='Forbidden', url='https://awx.corp.test/api/v2/job_templates/7/launch/'"
  no_match:
    - 2024-03-04 10:12:01,310 - ansible_rulebook.job_template_runner - INFO - Attempting to connect to Controller https://awx.corp.test
