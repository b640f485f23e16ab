id: awx-host-kerberos-realm-unknown
kind: cause
severity: error
confidence: likely
title: Kerberos cannot find or reach a KDC for the realm {{realm|of the user}}
cause: >-
  The client has no krb5.conf for your domain, or the realm in the user name is not in upper case. "Cannot contact" means that it
  knows a KDC, which does not resolve or answer. For a WinRM connection in AWX, the client runs in the job's execution environment,
  and the file on the AWX host or in the task pod is not used.
when:
  regex:
    - 'Cannot (?:find KDC|contact any KDC) for (?:requested )?realm(?: ["\x27](?P<realm>[\w.-]+))?'
    - 'Configuration file does not specify default realm'
  from: (?&awx-job-containers)
explains: [playbook-failed]
impact: true
fill:
  - use: awx-job-namespace-is-named
remediations:
  - summary: Correct the KDC's name in krb5.conf or DNS, and allow TCP and UDP 88 to it from where the client ran.
    if: the message says "Cannot contact"
    when: {text: Cannot contact any KDC, same: log}
    risk: safe
  - summary: >-
      Give the user as name@REALM, with the realm in capitals. See that the client's krb5.conf names that realm and its kdc under
      [realms].
    risk: safe
    url: https://github.com/kurokobo/awx-on-k3s/blob/main/tips/use-kerberos.md
  - use: awx-mount-krb5-conf
verify: awx-kerberos-works
examples:
  match:
    - 'fatal: [web1]: UNREACHABLE! => {"msg": "Kerberos auth failure for principal ops@corp.test with pexpect: Cannot find KDC for realm ''corp.test'' while getting initial credentials"}'
    - 'kinit: Configuration file does not specify default realm when parsing name ops'
  no_match:
    - 'fatal: [web1]: UNREACHABLE! => {"msg": "kerberos: the specified credentials were rejected by the server"}'
