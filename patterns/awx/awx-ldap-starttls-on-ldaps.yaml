id: awx-ldap-starttls-on-ldaps
kind: cause
severity: error
confidence: confirmed
title: The client asks for StartTLS on an LDAP connection that is already encrypted
cause: >-
  The server URI begins with ldaps:// and LDAP Start TLS is also on. The server refuses to negotiate TLS twice, so the login
  fails.
when:
  text:
    - SSL connection already established
    - TLS already started
    - TLS or SSL already in effect
  with: (?&ldap-login)|OPERATIONS_ERROR
explains: [awx-login-rejected]
impact: true
remediations:
  - if: this is AWX
    when: {use: concerns-awx}
    summary: >-
      Turn StartTLS off. An ldaps:// connection stays encrypted, so check first that the server URI lists no ldap:// one. For a
      further LDAP server, the names start with AUTH_LDAP_1_ to AUTH_LDAP_5_.
    command: >-
      curl -sS -u <admin-user> -X PATCH -H 'Content-Type: application/json' -d '{"AUTH_LDAP_START_TLS": false}'
      https://<awx-host>/api/v2/settings/ldap/
    risk: safe
  - summary: Use ldaps:// with AUTH_LDAP_START_TLS off, or ldap:// on port 389 with it on, never both.
    risk: safe
    url: https://github.com/ansible/awx/issues/2337
verify: awx-ldap-login-works
examples:
  match:
    - "2024-03-04 10:12:01,310 WARNING  [5c1f] django_auth_ldap Caught LDAPError while authenticating mira: OPERATIONS_ERROR({'desc': 'Operations error', 'info': 'TLS already started'})"
    - "2024-03-04 10:12:01,310 WARNING  [5c1f] django_auth_ldap Caught LDAPError while authenticating mira: OPERATIONS_ERROR({'desc': 'Operations error', 'info': 'SSL connection already established.'})"
    - "2024-03-04 10:12:01,310 WARNING  [5c1f] django_auth_ldap Caught LDAPError while authenticating mira: OPERATIONS_ERROR({'desc': 'Operations error', 'info': '00000000: LdapErr: DSID-0C091138, comment: TLS or SSL already in effect, data 0, v4563'})"
  no_match:
    - 2024-03-04 10:12:01,310 DEBUG    [5c1f] django_auth_ldap Populating Django user mira
