id: general-address-not-local
kind: cause
confidence: likely
precedence: 140
title: '{{app|The program}} cannot listen on its address{{port_note|}}: this machine does not have it'
cause: >-
  A program can listen only on an address of its own machine or pod. The configured one belongs to another host, a Service
  or a load balancer, or its interface is not up yet, or it is an IPv6 address and IPv6 is off.
when:
  all:
    - error: (?i)cannot assign requested address|address not available
      near: (?i)\bbind|\blisten\b
      without: (?i)connect|\bdial (?:tcp|udp)
      # Java reports a client that has run out of local ports as a BindException too.
      not_near: '\.(?:connect0|socketConnect)\('
    - use: listening-port
    - let:
        port_note: "' (port ' + port + ')'"
explains: [general-own-words]
remediations:
  - summary: >-
      Set the listen address to one that the machine has. Use 127.0.0.1 in place of ::1. In a container that others must
      reach, use 0.0.0.0: a public name belongs in the setting for the advertised address.
    risk: disruptive
    url: https://man7.org/linux/man-pages/man2/bind.2.html
verify: program-gets-past-the-error
examples:
  match:
    - 'Caused by: java.net.BindException: Cannot assign requested address'
  no_match:
    - '2026/12/29 10:30:26 start ledger: listen tcp 127.0.0.1:8080: bind: address already in use'
    - 'error: dial tcp [::1]:8080: connect: cannot assign requested address'
    - |
      Exception in thread "main" java.net.BindException: Cannot assign requested address
          at java.base/sun.nio.ch.Net.connect0(Native Method)
