id: awx-ldap-server-unreachable
kind: cause
severity: error
confidence: possible
title: The LDAP client cannot connect to its LDAP server
cause: >-
  The connection (in AWX, from the web pod) could not be made, was dropped or timed out. The server is down, its host does not
  resolve in the pod, a firewall blocks port 389 or 636, or the scheme does not fit the port. An untrusted TLS certificate can
  give the same error with no detail.
when:
  any:
    - regex:
        - SERVER_DOWN\(\{
        - 'ldap\.SERVER_DOWN: '
      without: (?&ansible-failure)
    - regex: 'Caught LDAPError .*: TIMEOUT\('
confirm:
  - summary: Test the connection and the certificate from the pod. For ldap://, use port 389 and add -starttls ldap.
    command: kubectl -n {{namespace}} exec {{pod}} -c {{container}} -- openssl s_client -connect <ldap-host>:636
explains: [awx-login-rejected]
impact: true
remediations:
  - if: the URI is right
    summary: >-
      Check that the directory server is up, and open the route to it from the application's pods: port 389 for ldap://, 636 for
      ldaps://.
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/docsite/rst/administration/ldap_auth.rst
  - if: this is AWX
    when: {use: concerns-awx}
    summary: >-
      Correct the server URI if its host, scheme or port is wrong, and keep any other URIs that it lists. For a further LDAP
      server, the names start with AUTH_LDAP_1_ to AUTH_LDAP_5_.
    command: >-
      curl -sS -u <admin-user> -X PATCH -H 'Content-Type: application/json' -d '{"AUTH_LDAP_SERVER_URI":
      "<scheme>://<ldap-host>:<port>"}' https://<awx-host>/api/v2/settings/ldap/
    risk: safe
verify: awx-ldap-login-works
examples:
  match:
    - '2024-03-04 10:12:01,310 WARNING  [5c1f] django_auth_ldap Caught LDAPError while authenticating mira: SERVER_DOWN({''result'': -1, ''desc'': "Can''t contact LDAP server", ''errno'': 107, ''info'': ''Transport endpoint is not connected''})'
    - 'ldap.SERVER_DOWN: {''result'': -1, ''desc'': "Can''t contact LDAP server", ''ctrls'': []}'
    - '2024-03-04 10:12:01,310 WARNING  [5c1f] django_auth_ldap Caught LDAPError while authenticating mira: TIMEOUT()'
  no_match:
    - 2024-03-04 10:12:01,310 DEBUG    [5c1f] django_auth_ldap Populating Django user mira
    - 'fatal: [localhost]: FAILED! => {"msg": "Cannot bind to the server.", "details": "ldap.SERVER_DOWN: {''result'': -1}"}'
