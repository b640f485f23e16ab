id: awx-sso-client-secret-rejected
kind: cause
severity: error
confidence: likely
title: The identity provider rejects the OAuth client ID or secret
cause: >-
  The user signed in, but the application's request for a token was refused. The client secret has expired or is wrong; with Entra
  ID, the secret's ID is often pasted in place of its value. A bare 401 or invalid_client can also mean a wrong client ID, or a
  client that is registered with another authentication method.
when:
  any:
    - text:
        - AADSTS7000215
        - AADSTS7000222
      near: social_core|\bsocial (?:Auth|AADSTS)|/sso/complete/\S*$
      within: 20
    - regex: '401 Client Error: \w* ?for url: \S+/token\b'
      near: social_core|\bsocial 401
      within: 20
    - regex: '\bsocial Authentication failed: invalid_client'
explains: [awx-sso-login-failed, awx-server-error]
impact: true
remediations:
  - summary: >-
      Take the value of the client secret, not its ID, from the identity provider. Create a new one if it has expired or is no
      longer shown; where that replaces the old one, the client's other users need it too.
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/docsite/rst/administration/social_auth.rst
  - use: awx-enter-the-client-secret
  - if: the error has no AADSTS code
    summary: >-
      Compare the client ID, and the client's authentication method, with what is registered at the provider.
    risk: safe
verify: awx-single-sign-on-works
examples:
  match:
    - '2024-03-04 10:12:01,310 ERROR    [5c1f] social 401 Client Error: Unauthorized for url: https://login.microsoftonline.com/common/oauth2/token'
    - '2024-03-04 10:12:01,310 ERROR    [5c1f] social Authentication failed: AADSTS7000215: Invalid client secret provided.'
    - '2024-03-04 10:12:01,310 ERROR    [5c1f] social Authentication failed: AADSTS7000222: The provided client secret keys are expired.'
    - '2024-03-04 10:12:01,310 ERROR    [5c1f] social Authentication failed: invalid_client'
  no_match:
    - |
      10.42.0.1 - - [04/Mar/2024:10:12:00 +0000] "GET /sso/login/oidc/ HTTP/1.1" 302 0
      azure.core.exceptions.ClientAuthenticationError: Authentication failed: AADSTS7000215: Invalid client secret provided.
    - 2024-03-04 10:12:01,310 INFO     [5c1f] awx.api.generics User mira logged in from 10.42.0.1
