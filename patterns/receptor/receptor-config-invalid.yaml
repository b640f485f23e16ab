id: receptor-config-invalid
kind: cause
severity: error
confidence: likely
title: Receptor cannot load its configuration
cause: >-
  Receptor exits at start-up, or refuses signed work, because receptor.conf has a field that this version does not accept, or names
  a certificate or key file that is unreadable, malformed or not of one pair. The end of the message says which.
when:
  regex:
    - 'error loading config file: error setting field'
    - 'error preparing tls (?:client|server) config: '
    - 'could not load (?:signing|verifying) key file'
explains: [awx-execution-node-unavailable, receptor-socket-unavailable]
explained_by: [awx-receptor-certificate-missing]
impact: true
remediations:
  - summary: >-
      Correct the field or file that the message names, and start receptor again. Files must be readable by the user that runs it.
    risk: safe
    url: https://github.com/ansible/receptor/blob/devel/docs/source/user_guide/configuration_options.rst
  - use: awx-reinstall-the-node
verify: awx-receptor-runs
examples:
  match:
    - 'Error: error preparing tls server config: open /etc/receptor/tls/exec1.key: permission denied'
    - 'Error: error loading config file: error setting field port in command tcp-listener: invalid syntax'
    - 'could not load verifying key file: open /etc/receptor/work_public_key.pem: no such file or directory'
  no_match:
    - 'INFO 2024/03/04 10:11:12 Initialization complete'
