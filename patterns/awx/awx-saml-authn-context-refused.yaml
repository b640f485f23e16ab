id: awx-saml-authn-context-refused
kind: cause
severity: error
confidence: likely
title: The identity provider refuses the sign-in method that the SAML request asks for
cause: >-
  The SAML request demands a method, as python3-saml does for passwords unless requestedAuthnContext is false. AWX's default turns
  that off, but a SAML security configuration of your own replaces the default. Entra ID and ADFS refuse the request when the user
  signed in another way, such as with a certificate or Windows Hello.
when:
  any:
    - text: AADSTS75011
    - text: NoAuthnContext
      with: SAML login failed|status code of the Response
explains: [awx-sso-login-failed, awx-server-error]
impact: true
remediations:
  - if: this is AWX
    when: {use: concerns-awx}
    summary: >-
      Stop asking for a method, unless you list one on purpose to enforce it, such as MFA. The other security settings are kept.
    command: >-
      new=$(curl -fsS -u <admin-user> https://<awx-host>/api/v2/settings/saml/ | jq -e '{SOCIAL_AUTH_SAML_SECURITY_CONFIG} |
      .SOCIAL_AUTH_SAML_SECURITY_CONFIG.requestedAuthnContext = false') && curl -sS -u <admin-user> -X PATCH -H 'Content-Type:
      application/json' -d "$new" https://<awx-host>/api/v2/settings/saml/
    risk: safe
  - summary: The SAML request must carry no RequestedAuthnContext, or one that lists the method that the user signed in with.
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/auth/saml.md
verify: awx-single-sign-on-works
examples:
  match:
    - "2024-03-04 10:12:01,310 ERROR    [5c1f] social Authentication failed: SAML login failed: ['invalid_response'] (The status code of the Response was not Success, was Responder -> urn:oasis:names:tc:SAML:2.0:status:NoAuthnContext)"
    - "AADSTS75011: Authentication method 'X509, MultiFactor' by which the user authenticated with the service doesn't match requested authentication method 'Password, ProtectedTransport'."
  no_match:
    - "2024-03-04 10:12:01,310 ERROR    [5c1f] social Authentication failed: SAML login failed: ['invalid_response'] (Unsupported SAML version)"
