id: awx-saml-protection-missing
kind: cause
severity: error
confidence: confirmed
title: SAML login fails because the identity provider does not sign or encrypt what is required
cause: >-
  The response must carry a signature, and the service provider's security settings may ask for a signed or encrypted message,
  assertion or NameID. The one that the error names is missing: a signed message does not count as a signed assertion, nor the
  reverse.
when:
  regex:
    - No Signature found\. SAML Response rejected
    - of the Response is not (?:signed|encrypted) and the SP require
explains: [awx-sso-login-failed, awx-server-error]
impact: true
remediations:
  - summary: >-
      At the identity provider, turn on what the message names: signing of the response or assertion, or encryption with the
      service provider's certificate.
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/auth/saml.md
verify: awx-single-sign-on-works
examples:
  match:
    - "2024-03-04 10:12:01,310 ERROR    [5c1f] social Authentication failed: SAML login failed: ['invalid_response'] (The Assertion of the Response is not signed and the SP require it)"
    - "2024-03-04 10:12:01,310 ERROR    [5c1f] social Authentication failed: SAML login failed: ['invalid_response'] (No Signature found. SAML Response rejected)"
  no_match:
    - "2024-03-04 10:12:01,310 ERROR    [5c1f] social Authentication failed: SAML login failed: ['invalid_response'] (Unsupported SAML version)"
