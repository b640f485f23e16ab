id: awx-saml-signature-invalid
kind: cause
severity: error
confidence: likely
title: SAML login fails because the response's signature cannot be verified with the configured certificate
cause: >-
  Most likely the x509cert of this identity provider in AWX is not the certificate that signed the response: the provider rotated
  its signing certificate, or the wrong one, such as AWX's own, was pasted. The library says the same when it cannot check the
  signature at all, as with SHA-1 under the crypto policy of EL9.
when:
  text: Signature validation failed. SAML Response rejected
explains: [awx-sso-login-failed, awx-server-error]
impact: true
remediations:
  - summary: Take the current signing certificate from the provider's own metadata or console, never from the rejected response.
    risk: safe
    url: https://github.com/ansible/awx-operator/issues/1929
  - if: this is AWX
    when: {use: concerns-awx}
    summary: >-
      Save it as that provider's x509cert, on one line and without the BEGIN and END lines. The other providers and keys
      are kept.
    command: >-
      new=$(curl -fsS -u <admin-user> https://<awx-host>/api/v2/settings/saml/ | jq -e '{SOCIAL_AUTH_SAML_ENABLED_IDPS} |
      .SOCIAL_AUTH_SAML_ENABLED_IDPS["<provider-name>"] += {x509cert: "<base64-certificate>"}') && curl -sS -u <admin-user> -X
      PATCH -H 'Content-Type: application/json' -d "$new" https://<awx-host>/api/v2/settings/saml/
    risk: safe
  - if: the certificate is the current one
    summary: Have the provider sign with SHA-256.
    risk: safe
verify: awx-single-sign-on-works
examples:
  match:
    - "2024-03-04 10:12:01,310 ERROR    [5c1f] social Authentication failed: SAML login failed: ['invalid_response'] (Signature validation failed. SAML Response rejected)"
  no_match:
    - "2024-03-04 10:12:01,310 ERROR    [5c1f] social Authentication failed: SAML login failed: ['invalid_response'] (Unsupported SAML version)"
