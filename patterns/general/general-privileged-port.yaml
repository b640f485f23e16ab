id: general-privileged-port
kind: cause
confidence: likely
precedence: 130
title: '{{app|The program}} may not listen on {{port_name|its port}}: permission denied'
cause: >-
  Ports below 1024 need root or the capability NET_BIND_SERVICE, and the process has neither. On a higher port, a security
  module such as SELinux refuses it, or Windows has reserved the port.{{user_note|}}
when:
  all:
    - any:
        - error:
            - 'bind: (?i:permission denied)'
            - bind\(\) to \S+ failed \(13
            # Node takes any other text for the path of a socket.
            - 'listen EACCES(?:$|:? (?:permission denied )?[\da-f.:]+:\d+\b)'
            - 'BindException: Permission denied'
            - Permission denied - bind\(2\)
            - 'Permission denied: AH00072'
            - bind on address .*permission denied
          not_near: 'listen unix|to unix:'
        - error:
            - \[Errno 13\] Permission denied$
            - 'SocketException \(13\): Permission denied'
          near: \.(?:bind|Bind|DoBind)\(
    - use: listening-port
    - use: user-of-the-container
explains: [general-own-words]
remediations:
  - summary: >-
      Have the program listen on a port above 1023, such as 8080, and point its callers, or the targetPort of its Service,
      there.
    risk: disruptive
    when: {expr: "port == null || int(port) < 1024"}
    if: the port is below 1024
    url: https://man7.org/linux/man-pages/man2/bind.2.html
  - summary: >-
      If a port below 1024 cannot change, grant the program NET_BIND_SERVICE rather than root. In a container that does not
      run as root, the binary needs that capability too (setcap). In a pod, lowering the sysctl
      net.ipv4.ip_unprivileged_port_start to that port works without either.
    risk: disruptive
    url: https://man7.org/linux/man-pages/man7/capabilities.7.html
  - summary: >-
      For a port above 1023, find the refusal with `ausearch -m avc`, and allow that port in the policy of the security
      module. On Windows, choose a port that is not reserved.
    risk: safe
    when: {expr: "port == null || int(port) >= 1024"}
    if: the port is above 1023
verify: program-gets-past-the-error
examples:
  match:
    - '2026/12/29 10:30:26 start ledger: listen tcp 127.0.0.1:80: bind: permission denied'
    - '2026/12/29 10:32:27 [emerg] 1509#1509: bind() to 0.0.0.0:80 failed (13: Permission denied)'
    - 'Error: listen EACCES: permission denied 127.0.0.1:80'
    - 'Caused by: java.net.BindException: Permission denied'
    - 'app.rb:7:in `initialize'': Permission denied - bind(2) for "127.0.0.1" port 80 (Errno::EACCES)'
    - '(13)Permission denied: AH00072: make_sock: could not bind to address [::]:80'
    - "PermissionError: [Errno 13] error while attempting to bind on address ('0.0.0.0', 80): permission denied"
    - |2
          sock.bind(('0.0.0.0', 80))
      PermissionError: [Errno 13] Permission denied
    - |
      Unhandled exception. System.Net.Sockets.SocketException (13): Permission denied
         at System.Net.Sockets.Socket.Bind(EndPoint localEP)
  no_match:
    - '2026/12/29 10:30:26 start ledger: open /srv/data/ledger.db: permission denied'
    - '2026/12/29 10:30:26 start ledger: listen tcp 127.0.0.1:8080: bind: address already in use'
    - 'error: listen unix /run/ledger.sock: bind: permission denied'
    - 'Error: listen EACCES: permission denied 3000;'
    - 'Error: listen EACCES: permission denied tcp://10.96.4.7:8080'
