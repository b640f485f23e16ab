id: awx-secret-breaks-settings-file
kind: cause
severity: critical
confidence: likely
title: A password or other value from a Secret breaks the Python file {{file}}
cause: >-
  The operator pastes the values of the database Secret, the LDAP password and the websocket secret between quotes into Python
  files. A quote, a backslash or a trailing newline in a value, as echo without -n leaves before base64, can make that a
  syntax error. Every AWX process then fails at start-up.
when:
  regex: /etc/tower/conf\.d/(?P<file>credentials\.py|ldap\.py)", line \d+
  near: (?s)(?:'(?P<entry>NAME|USER|PASSWORD|HOST|PORT)'|BIND_PASSWORD|(?P<socket>WEBSOCKET)_SECRET).*SyntaxError
explains: [crash-loop, container-failed, awx-waiting-for-migrations, awx-process-exited, awx-server-error, playbook-failed]
scope: namespace
impact: true
fill:
  - let:
      key: >-
        file == 'ldap.py' ? 'ldap-password' : socket != null ? 'secret'
        : {'NAME': 'database', 'USER': 'username', 'PASSWORD': 'password', 'HOST': 'host', 'PORT': 'port'}[entry]
      field: "file == 'ldap.py' ? 'ldap_password_secret' : socket != null ? 'broadcast_websocket_secret' : 'postgres_configuration_secret'"
  - all: [{object: AWX, as: a, where: a.metadata.name == awx_name}, {let: {secret: 'awxSecretFor(a, field)'}}]
remediations:
  - summary: >-
      Store a value that has no quote, backslash or line break, and check the other keys too. If the server knows the password with
      that character, change it there first. The restarted operator then writes the file again.
    command: >-
      kubectl -n {{namespace}} patch secret {{secret}} --type=merge -p '{"stringData": {"{{key}}": "<value>"}}' && kubectl -n {{namespace}} rollout restart deployment/awx-operator-controller-manager
    risk: disruptive
    url: https://github.com/ansible/awx-operator/blob/2.19.1/docs/user-guide/database-configuration.md
verify: awx-settings-load
examples:
  match:
    - |2
        File "/etc/tower/conf.d/credentials.py", line 7
          'PASSWORD': "example
                      ^
      SyntaxError: unterminated string literal (detected at line 7)
  no_match:
    - |
      File "/etc/tower/conf.d/ldap.py", line 12
        AUTH_LDAP_START_TLS = = True
      SyntaxError: invalid syntax
    - |2
        File "/etc/tower/conf.d/credentials.py", line 7, in <module>
      KeyError: 1
