id: awx-saml-settings-incomplete
kind: cause
severity: error
confidence: confirmed
title: 'The SAML settings are incomplete or invalid: {{errors|a required value is missing}}'
cause: >-
  The SAML library checks its settings before each login. Codes that begin with sp_ concern the application's own entity ID,
  certificate or callback URL, and idp_ codes the provider's entry. In AWX, the callback (sp_acs) is built from the host name of
  the request. The library takes a URL as invalid if its host has no dot.
when:
  regex: 'Invalid dict settings: (?P<errors>(?:sp|idp|contact|organization)_\w+(?:,\w+)*)'
explains: [awx-sso-login-failed, awx-server-error]
impact: true
remediations:
  - if: the callback URL is invalid
    when: {expr: "errors.contains('sp_acs_url_invalid')"}
    summary: >-
      Open the site by its fully qualified name, and have any proxy pass that Host header on unchanged. Register the callback
      under that name at the identity provider.
    risk: safe
  - if: the message has a code other than sp_acs_url_invalid
    summary: Fill in or correct the SAML setting that each such code names.
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/auth/saml.md
verify: awx-single-sign-on-works
examples:
  match:
    - 'onelogin.saml2.errors.OneLogin_Saml2_Error: Invalid dict settings: sp_acs_url_invalid'
    - 'onelogin.saml2.errors.OneLogin_Saml2_Error: Invalid dict settings: sp_entityId_not_found,idp_sso_url_invalid'
  no_match:
    - "2024-03-04 10:12:01,310 ERROR    [5c1f] social Authentication failed: SAML login failed: ['invalid_response'] (Unsupported SAML version)"
