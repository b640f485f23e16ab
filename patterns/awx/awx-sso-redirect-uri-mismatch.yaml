id: awx-sso-redirect-uri-mismatch
kind: cause
severity: error
confidence: likely
title: The identity provider rejects the application's redirect URI
cause: >-
  The callback that the application sends (in AWX, under /sso/complete/) is not one that is registered for it. It is built from
  the request, so another host name, or a proxy that hides the scheme or host, changes it.
when:
  any:
    - text:
        - AADSTS50011
        - redirect_uri_mismatch
        - 'Invalid parameter: redirect_uri'
        - invalid_redirect_uri
      near: /sso/complete|%2Fsso%2Fcomplete|\bsocial Auth
    - regex: 'AADSTS50011: The (?:reply|redirect) UR'
      without: UR[IL] '[^']*'
      from: (?&awx-containers)
explains: [awx-sso-login-failed, awx-server-error]
impact: true
remediations:
  - summary: Register the application's exact public callback URL at the identity provider, with its trailing slash.
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/docsite/rst/administration/social_auth.rst
  - if: the rejected URI has http:// or an internal host, although users come over the public HTTPS address
    summary: "Have the proxy in front pass the browser's Host header, and send X-Forwarded-Proto: https."
    risk: disruptive
verify: awx-single-sign-on-works
examples:
  match:
    - "AADSTS50011: The redirect URI 'http://awx.corp.test/sso/complete/azuread-oauth2/' specified in the request does not match the redirect URIs configured for the application"
    - 'AADSTS50011: The reply URL specified in the request does not match the reply URLs configured for the application'
    - '2024-03-04 10:12:01,310 ERROR    [5c1f] social Authentication failed: redirect_uri_mismatch'
    - |
      Invalid parameter: redirect_uri
      redirect_uri=http://awx.corp.test/sso/complete/oidc/
    - 'type=LOGIN_ERROR, realmId=corp, clientId=awx, error=invalid_redirect_uri, redirect_uri=http://awx.corp.test/sso/complete/oidc/'
  no_match:
    - "AADSTS50011: The reply URL 'https://wiki.corp.test/saml/acs' specified in the request does not match the reply URLs configured for the application"
    - 2024-03-04 10:12:01,310 INFO     [5c1f] awx.api.generics User mira logged in from 10.42.0.1
