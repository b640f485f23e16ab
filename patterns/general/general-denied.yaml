id: general-denied
kind: cause
confidence: possible
precedence: 420
title: '{{app|The program}} is not permitted to do something, and says "{{error}}"'
cause: >-
  The message points to no file. A server or API answers so when the account lacks a right, or its token is not valid. For a
  connection, the machine itself refuses it, by a firewall rule, a network policy or SELinux. It may also be a file that the
  message does not name.
when:
  any:
    - error: (?i)permission ?denied|\bconnect EACCES\b
      # SSH asks for the password again.
      without: denied, please try again
    - error: (?&sending-is-not-permitted)
explains: [general-own-words]
remediations:
  - summary: >-
      If the program was calling a server, read that server's log for the account and the right. Grant that right, or renew
      the token.
    risk: safe
    url: https://developer.mozilla.org/en-US/docs/Web/HTTP/Reference/Status/403
  - summary: >-
      If it was opening a connection or sending a packet, allow that traffic in the firewall of its own machine or in the
      network policy of its pod. With SELinux, `ausearch -m avc` shows what was refused.
    risk: safe
    url: https://man7.org/linux/man-pages/man2/connect.2.html
  - summary: If it was using a file, find the path in its debug log, and give the user of the process access to it.
    risk: safe
verify: program-gets-past-the-error
examples:
  match:
    - 'error: list invoices: permission denied'
    - 'Error: connect EACCES 192.0.2.7:5432'
    - 'error: dial tcp 192.0.2.7:5432: connect: operation not permitted'
  no_match:
    - 'error: chown /srv/data: operation not permitted'
    - 'Permission denied, please try again.'
