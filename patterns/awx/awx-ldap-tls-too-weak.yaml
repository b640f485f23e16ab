id: awx-ldap-tls-too-weak
kind: cause
severity: error
confidence: likely
title: "The LDAP client and server agree on no TLS settings: those of the server are probably too old or weak"
cause: >-
  A current crypto policy, such as that of the EL9-based AWX image, refuses TLS before 1.2, short keys and SHA-1 signatures. The
  handshake fails, and python-ldap reports the server as down. A server that demands a client certificate also answers
  "handshake failure".
when:
  any:
    - text: contact LDAP server
      with: (?&tls-is-too-weak)
      without: (?&ansible-failure)
    - regex: CONNECT_ERROR\(|ldap\.CONNECT_ERROR
      with: (?&tls-is-too-weak)
      without: (?&ansible-failure)
sure_if:
  text: [contact LDAP server, CONNECT_ERROR(, ldap.CONNECT_ERROR]
  with: (?&tls-is-too-weak)
  without: handshake failure|no protocols available
explains: [awx-login-rejected, awx-ldap-server-unreachable, awx-ldap-ca-untrusted]
impact: true
remediations:
  - summary: >-
      On the directory server, enable TLS 1.2 or later, with RSA keys and DH parameters of at least 2048 bits and SHA-256
      signatures, in the CAs' certificates too. It must support secure renegotiation (RFC 5746).
    risk: disruptive
    url: https://www.rfc-editor.org/rfc/rfc9325
  - if: the error says handshake failure
    when: {text: handshake failure, with: '(?&ldap-login)|contact LDAP server'}
    summary: If the server demands a client certificate, give the client one that it accepts, or use a listener that asks for none.
    risk: disruptive
verify: awx-ldap-login-works
examples:
  match:
    - '2024-03-04 10:12:01,310 WARNING  [5c1f] django_auth_ldap Caught LDAPError while authenticating mira: SERVER_DOWN({''result'': -1, ''desc'': "Can''t contact LDAP server", ''info'': ''error:0A00018A:SSL routines::dh key too small''})'
    - "2024-03-04 10:12:01,310 WARNING  [5c1f] django_auth_ldap Caught LDAPError while authenticating mira: CONNECT_ERROR({'result': -11, 'desc': 'Connect error', 'info': 'error:0A000102:SSL routines::unsupported protocol'})"
    - 'django_auth_ldap Caught LDAPError while authenticating mira: SERVER_DOWN({''desc'': "Can''t contact LDAP server", ''info'': ''error:0A000410:SSL routines::sslv3 alert handshake failure''})'
  no_match:
    - 2024-03-04 10:12:01,310 DEBUG    [5c1f] django_auth_ldap Populating Django user mira
    - 'fatal: [localhost]: FAILED! => {"msg": "Cannot bind to the server.", "details": "Can''t contact LDAP server: dh key too small"}'
