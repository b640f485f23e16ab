id: awx-saml-duplicate-attribute
kind: cause
severity: error
confidence: confirmed
title: SAML login fails because the assertion repeats an attribute name
cause: >-
  The SAML library refuses two Attribute elements with one Name or FriendlyName. Keycloak sends one Role attribute for each role
  by default.
when:
  text: Found an Attribute element with duplicated
explains: [awx-sso-login-failed, awx-server-error]
impact: true
remediations:
  - summary: >-
      At the identity provider, send one attribute with several values, or give different attributes different names. In Keycloak,
      turn on Single Role Attribute in the mapper of the role_list client scope.
    risk: safe
    url: https://github.com/SAML-Toolkits/python3-saml/blob/master/README.md
verify: awx-single-sign-on-works
examples:
  match:
    - "2024-03-04 10:12:01,310 ERROR    [5c1f] social Found an Attribute element with duplicated Name."
  no_match:
    - "2024-03-04 10:12:01,310 ERROR    [5c1f] social Authentication failed: SAML login failed: ['invalid_response'] (Unsupported SAML version)"
