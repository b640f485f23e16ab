id: awx-ldap-certificate-name-mismatch
kind: cause
severity: error
confidence: confirmed
title: The LDAP server's certificate is not valid for the host name in the server URI
cause: >-
  The host in the LDAP server URI is not among the names in the certificate. This is typical of an IP address, a load balancer,
  or an Active Directory domain name that resolves to several controllers.
when:
  any:
    - text: contact LDAP server
      with: hostname does not match|does not match (?:CN|name) in peer
      without: (?&ansible-failure)
    - regex: CONNECT_ERROR\(|ldap\.CONNECT_ERROR
      with: hostname does not match|does not match (?:CN|name) in peer
      without: (?&ansible-failure)
explains: [awx-login-rejected, awx-ldap-server-unreachable]
impact: true
remediations:
  - summary: Connect by a name that is in the server's certificate, or reissue the certificate with the name in use.
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/docsite/rst/administration/ldap_auth.rst
  - if: this is AWX
    when: {use: concerns-awx}
    summary: >-
      Change the host in the server URI. Keep its scheme and port, and any other URIs that it lists. For a further LDAP server,
      the names start with AUTH_LDAP_1_ to AUTH_LDAP_5_.
    command: >-
      curl -sS -u <admin-user> -X PATCH -H 'Content-Type: application/json' -d '{"AUTH_LDAP_SERVER_URI":
      "<scheme>://<name-in-the-certificate>:<port>"}' https://<awx-host>/api/v2/settings/ldap/
    risk: safe
verify: awx-ldap-login-works
examples:
  match:
    - '2024-03-04 10:12:01,310 WARNING  [5c1f] django_auth_ldap Caught LDAPError while authenticating mira: SERVER_DOWN({''result'': -1, ''desc'': "Can''t contact LDAP server", ''info'': ''TLS: hostname does not match name in peer certificate''})'
    - "2024-03-04 10:12:01,310 WARNING  [5c1f] django_auth_ldap Caught LDAPError while authenticating mira: CONNECT_ERROR({'result': -11, 'desc': 'Connect error', 'info': 'TLS: hostname does not match CN in peer certificate'})"
  no_match:
    - 2024-03-04 10:12:01,310 DEBUG    [5c1f] django_auth_ldap Populating Django user mira
    - 'fatal: [localhost]: FAILED! => {"msg": "Cannot bind to the server.", "details": "Can''t contact LDAP server: TLS: hostname does not match name in peer certificate"}'
