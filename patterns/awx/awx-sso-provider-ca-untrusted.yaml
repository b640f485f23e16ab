id: awx-sso-provider-ca-untrusted
kind: cause
severity: error
confidence: likely
title: The application does not trust the identity provider's TLS certificate
cause: >-
  The application (in AWX, the web pod) calls the provider's discovery and token endpoints itself. Their certificate comes from a
  private CA or an intercepting proxy that the pod does not trust, or lacks its intermediates, so the login fails.
when:
  text:
    - CERTIFICATE_VERIFY_FAILED
    - certificate verify failed
  with: \bsocial (?:Auth|HTTPS|Conn)|\bAuthFailed\b|AuthConnectionError
  without: Hostname mismatch|address mismatch|has expired|not yet valid|too weak|Key Identifier|not marked critical|key usage extension|certificate purpose
explains: [awx-sso-login-failed, awx-server-error]
impact: true
remediations:
  - use: awx-pods-trust-the-ca
  - summary: Have the identity provider send its intermediate certificates, and make sure that the application trusts their root.
    risk: disruptive
    url: https://github.com/ansible/awx-operator/blob/devel/docs/user-guide/advanced-configuration/trusting-a-custom-certificate-authority.md
verify: awx-single-sign-on-works
examples:
  match:
    - "2024-03-04 10:12:01,310 ERROR    [5c1f] social Authentication failed: HTTPSConnectionPool(host='idp.corp.test', port=443): Max retries exceeded with url: /.well-known/openid-configuration (Caused by SSLError(SSLCertVerificationError(1, '[SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed')))"
  no_match:
    - "fatal: [localhost]: FAILED! => HTTPSConnectionPool(host='login.microsoftonline.com', port=443): Max retries exceeded with url: /corp/v2.0/.well-known/openid-configuration (Caused by SSLError(SSLCertVerificationError(1, '[SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed')))"
    - 2024-03-04 10:12:01,310 INFO     [5c1f] awx.api.generics User mira logged in from 10.42.0.1
