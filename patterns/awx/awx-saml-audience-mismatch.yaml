id: awx-saml-audience-mismatch
kind: cause
severity: error
confidence: confirmed
title: SAML login fails because the assertion's audience is not the service provider's entity ID
cause: >-
  The audience (identifier, client ID) registered at the identity provider must equal the SAML service provider entity ID in AWX
  exactly, including the scheme and any trailing slash.
when:
  text: is not a valid audience for this Response
explains: [awx-sso-login-failed, awx-server-error]
impact: true
fill:
  - regex: '\((?P<entity>[^()]+) is not a valid audience for this Response'
remediations:
  - summary: >-
      At the identity provider, set the application's audience (identifier, client ID) to exactly {{entity|the entity ID in the
      message}}. If another site signs in through that application, register a second one instead.
    risk: safe
    url: https://github.com/ansible/awx/issues/4814
  - if: this is AWX
    when: {use: concerns-awx}
    summary: To keep the provider's value, take it as the entity ID. Every other SAML provider must then use it too.
    command: >-
      curl -sS -u <admin-user> -X PATCH -H 'Content-Type: application/json' -d '{"SOCIAL_AUTH_SAML_SP_ENTITY_ID":
      "<audience-at-the-provider>"}' https://<awx-host>/api/v2/settings/saml/
    risk: disruptive
verify: awx-single-sign-on-works
examples:
  match:
    - "2024-03-04 10:12:01,310 ERROR    [5c1f] social Authentication failed: SAML login failed: ['invalid_response'] (https://awx.corp.test is not a valid audience for this Response)"
  no_match:
    - "2024-03-04 10:12:01,310 ERROR    [5c1f] social Authentication failed: SAML login failed: ['invalid_response'] (Unsupported SAML version)"
