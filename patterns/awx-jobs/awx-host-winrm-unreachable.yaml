id: awx-host-winrm-unreachable
kind: cause
severity: error
confidence: likely
title: The job cannot connect to WinRM on {{host|the Windows host}}
cause: >-
  The connection to port 5985 (HTTP) or 5986 (HTTPS) timed out or was refused. The host has no WinRM listener on that port, or a
  firewall blocks the address of the node that runs the job pod. Ansible uses 5986 unless ansible_port says otherwise. With
  ProxyError in the message, it was an HTTP proxy that did not answer.
when:
  regex: 'Max retries exceeded with url: /wsman[^\n]*(?:timed out|Connection refused|No route to host|ConnectTimeoutError)'
  with: '^(?:.*?host=''(?P<host>[\w.-]+)'', port=(?P<port>\d+))?'
  from: (?&awx-job-containers)
confirm:
  - summary: On the Windows host, list the listeners and their ports.
    command: winrm enumerate winrm/config/Listener
explains: [playbook-failed]
impact: true
remediations:
  - summary: >-
      Set ansible_port to the port of the host's listener, and open that port to the nodes that run jobs. The job tried {{port|the
      port in the message}}.
    risk: safe
    url: https://github.com/kurokobo/awx-on-k3s/blob/main/tips/use-kerberos.md#enable-winrm
  - summary: >-
      On the Windows host, create a listener on port 5985. Use it with the ntlm or kerberos transport, which encrypt the messages.
      The command also opens that port in the Windows firewall, and may give local administrators their full rights remotely.
    if: it has no listener
    command: winrm quickconfig
    risk: safe
  - summary: Add the Windows hosts to no_proxy in Settings > Jobs > Extra Environment Variables.
    if: the message says "ProxyError"
    risk: safe
verify: job-passes
examples:
  match:
    - 'fatal: [win1]: UNREACHABLE! => {"msg": "ssl: HTTPSConnectionPool(host=''win1'', port=5986): Max retries exceeded with url: /wsman (Caused by ConnectTimeoutError(''Connection to win1 timed out.''))"}'
  no_match:
    - 'fatal: [win1]: UNREACHABLE! => {"msg": "ntlm: the specified credentials were rejected by the server"}'
