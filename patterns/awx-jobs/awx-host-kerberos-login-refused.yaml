id: awx-host-kerberos-login-refused
kind: cause
severity: error
confidence: likely
title: The domain controller or KDC refuses the Kerberos login
cause: >-
  kinit reached the KDC but got no ticket. The password is wrong or has expired, a keytab is out of date, the account is unknown or
  locked, or the realm in the user name is not in capitals (user@EXAMPLE.COM). For a WinRM connection in AWX, the login is that of
  the Machine credential.
when:
  regex:
    - (?:[Pp]reauthentication failed|Password incorrect|Password has expired|credentials have been revoked|not found in Kerberos database|KDC reply did not match expectations) while getting initial credentials
  from: (?&awx-job-containers)
explains: [playbook-failed]
impact: true
remediations:
  - summary: >-
      Correct the user name (name@REALM, with the realm in capitals) and the password: in the Machine credential for a connection,
      or wherever the task or program that ran kinit takes them from. Try one host first: each is a login, and wrong ones can lock
      the account.
    risk: safe
    url: https://github.com/kurokobo/awx-on-k3s/blob/main/tips/use-kerberos.md#troubleshooting
  - summary: Unlock the account in the domain, or set a new password there and in the credential.
    if: the message says "revoked" or "expired"
    risk: safe
  - summary: >-
      Get a current keytab: a change of the account's password makes the old one useless. Making one can change the key again, which
      breaks the other copies.
    if: kinit used a keytab
    risk: disruptive
verify: awx-kerberos-works
examples:
  match:
    - 'fatal: [win1]: UNREACHABLE! => {"msg": "Kerberos auth failure for principal ops@CORP.TEST with pexpect: Preauthentication failed while getting initial credentials"}'
  no_match:
    - 'kinit: Cannot find KDC for realm "CORP.TEST" while getting initial credentials'
