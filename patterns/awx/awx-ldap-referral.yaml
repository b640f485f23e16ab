id: awx-ldap-referral
kind: cause
severity: error
confidence: likely
title: The LDAP server answers the search with a referral, or treats it as anonymous
cause: >-
  "A successful bind must be completed" means that Active Directory got a search without credentials: the bind DN or bind password
  is empty, or the client followed a referral, which it does anonymously. AWX follows none unless its connection options were
  changed. REFERRAL itself means that this server does not hold the search base: its DC= parts are mistyped, or name another
  domain.
when:
  any:
    - text:
        - Caught LDAPError
        - ) raised REFERRAL
      with: REFERRAL\(
    - text: a successful bind must be completed on the connection
      with: (?&ldap-login)
explains: [awx-login-rejected, awx-ldap-user-not-found]
impact: true
remediations:
  - summary: >-
      Check that the bind DN and password are set, and that the user and group search bases end in this server's domain. For
      another domain of the forest, use the global catalog (port 3268, or 3269 with TLS).
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/docsite/rst/administration/ldap_auth.rst#referrals
  - if: this is AWX, and the server asks for a successful bind
    when: {all: [{text: a successful bind must be completed on the connection}, {use: concerns-awx}]}
    summary: >-
      Where the bind DN or password is empty, save those of a service account. For a further LDAP server, the names start with
      AUTH_LDAP_1_ to AUTH_LDAP_5_.
    command: >-
      curl -sS -u <admin-user> -X PATCH -H 'Content-Type: application/json' -d '{"AUTH_LDAP_BIND_DN": "<bind-dn>",
      "AUTH_LDAP_BIND_PASSWORD": "<password>"}' https://<awx-host>/api/v2/settings/ldap/
    risk: safe
  - if: this is AWX, and the server asks for a successful bind
    when:
      all:
        - text: a successful bind must be completed on the connection
        - use: concerns-awx
    summary: >-
      Where the connection options lack OPT_REFERRALS 0, stop the client from following referrals. The other options are kept.
    command: >-
      new=$(curl -fsS -u <admin-user> https://<awx-host>/api/v2/settings/ldap/ | jq -e '{AUTH_LDAP_CONNECTION_OPTIONS} |
      .AUTH_LDAP_CONNECTION_OPTIONS.OPT_REFERRALS = 0') && curl -sS -u <admin-user> -X PATCH -H 'Content-Type: application/json'
      -d "$new" https://<awx-host>/api/v2/settings/ldap/
    risk: safe
verify: awx-ldap-login-works
examples:
  match:
    - '2024-03-04 10:12:01,310 WARNING  [5c1f] django_auth_ldap Caught LDAPError while authenticating mira: REFERRAL({''desc'': ''Referral'', ''info'': ''Referral:\nldap://emea.corp.test/DC=emea,DC=corp,DC=test''})'
    - "2024-03-04 10:12:01,310 ERROR    [5c1f] django_auth_ldap search_s('DC=emea,DC=corp,DC=test', 2, '(sAMAccountName=mira)') raised REFERRAL({'desc': 'Referral'})"
    - "2024-03-04 10:12:01,310 WARNING  [5c1f] django_auth_ldap Caught LDAPError while authenticating mira: OPERATIONS_ERROR({'desc': 'Operations error', 'info': '000004DC: LdapErr: DSID-0C090A5C, comment: In order to perform this operation a successful bind must be completed on the connection., data 0, v4563'})"
  no_match:
    - 2024-03-04 10:12:01,310 DEBUG    [5c1f] django_auth_ldap Populating Django user mira
