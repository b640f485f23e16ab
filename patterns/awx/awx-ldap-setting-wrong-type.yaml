id: awx-ldap-setting-wrong-type
kind: cause
severity: error
confidence: confirmed
title: The LDAP setting {{setting|for searches or groups}} is missing or has the wrong form
cause: >-
  The setting is empty. AWX needs a group search and a group type for every LDAP login, even with no group rules, and a user
  search unless there is a User DN Template. A search that is written as a plain list in extra_settings counts as empty too:
  only the UI and API convert a list into the object that django-auth-ldap needs.
when:
  regex: (?P<setting>AUTH_LDAP_\w+|GROUP_SEARCH|GROUP_TYPE) must be an LDAP(?:Search|GroupType) instance
explains: [awx-login-rejected, awx-server-error]
impact: true
remediations:
  - if: this is AWX, and it is the group search
    when: {all: [{expr: "setting.endsWith('GROUP_SEARCH')"}, {use: concerns-awx}]}
    summary: >-
      Save a group search. The API cannot change one that is in extra_settings. For a further LDAP server, the names start with
      AUTH_LDAP_1_ to AUTH_LDAP_5_.
    command: >-
      curl -sS -u <admin-user> -X PATCH -H 'Content-Type: application/json' -d '{"AUTH_LDAP_GROUP_SEARCH": ["<groups-dn>",
      "SCOPE_SUBTREE", "(objectClass=<group-class>)"]}' https://<awx-host>/api/v2/settings/ldap/
    risk: safe
  - if: this is AWX, and it is the user search
    when: {all: [{expr: "setting.endsWith('USER_SEARCH')"}, {use: concerns-awx}]}
    summary: >-
      Save a user search. The API cannot change one that is in extra_settings. For a further LDAP server, the names start with
      AUTH_LDAP_1_ to AUTH_LDAP_5_.
    command: >-
      curl -sS -u <admin-user> -X PATCH -H 'Content-Type: application/json' -d '{"AUTH_LDAP_USER_SEARCH": ["<people-dn>",
      "SCOPE_SUBTREE", "(<login-attribute>=%(user)s)"]}' https://<awx-host>/api/v2/settings/ldap/
    risk: safe
  - if: it is the group type
    when: {expr: "setting.endsWith('GROUP_TYPE')"}
    summary: Choose the group type that fits the directory in the LDAP settings, such as ActiveDirectoryGroupType or PosixGroupType.
    risk: safe
  - if: it is set in a settings file or extra_settings
    summary: >-
      Write it as Python: a search as LDAPSearch("OU=People,DC=example,DC=com", ldap.SCOPE_SUBTREE, "(uid=%(user)s)"), a group
      type as GroupOfNamesType().
    risk: disruptive
    url: https://github.com/ansible/awx-operator/blob/devel/docs/user-guide/advanced-configuration/enabling-ldap-integration-at-awx-bootstrap.md
verify: awx-ldap-login-works
examples:
  match:
    - 'django.core.exceptions.ImproperlyConfigured: AUTH_LDAP_GROUP_SEARCH must be an LDAPSearch instance.'
    - 'django.core.exceptions.ImproperlyConfigured: GROUP_TYPE must be an LDAPGroupType instance.'
  no_match:
    - 2024-03-04 10:12:01,310 DEBUG    [5c1f] django_auth_ldap Populating Django user mira
