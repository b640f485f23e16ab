id: awx-host-kerberos-spn-unknown
kind: cause
severity: error
confidence: likely
title: Kerberos knows no service under the name by which the job addresses the host
cause: >-
  The job asks for a ticket for the host name in the inventory, and the domain has no such service principal. The host is given by IP
  address or an alias, or reverse DNS from the pod returns another name.
when:
  regex: 'Server not found in Kerberos database'
  near: '\bkerberos: auth|UNREACHABLE|winrm|psrp'
  # ssh prints this while it tries GSSAPI, and goes on to its other methods.
  not_near: 'via ssh|debug1: '
  from: (?&awx-job-containers)
explains: [playbook-failed]
impact: true
remediations:
  - summary: >-
      Use the host's full domain name in the inventory, or give it as ansible_winrm_kerberos_hostname_override (for psrp,
      ansible_psrp_negotiate_hostname_override). Set rdns = false under [libdefaults] in the job's krb5.conf.
    risk: safe
    url: https://github.com/kurokobo/awx-on-k3s/blob/main/tips/use-kerberos.md
  - summary: Map the host's DNS domain to its realm under [domain_realm] in the job's krb5.conf.
    if: the host is in another domain than the user
    risk: safe
verify: job-passes
examples:
  match:
    - 'fatal: [web1]: UNREACHABLE! => {"msg": "kerberos: authGSSClientStep() failed: ((''Unspecified GSS failure.'', 851968), (''Server not found in Kerberos database'', -1765328377))"}'
  no_match:
    - 'fatal: [web1]: UNREACHABLE! => {"msg": "kerberos: Access is denied."}'
    - 'fatal: [web1]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: debug1: Unspecified GSS failure. Server not found in Kerberos database"}'
    - 'authGSSClientStep() failed for the broker: Server not found in Kerberos database'
