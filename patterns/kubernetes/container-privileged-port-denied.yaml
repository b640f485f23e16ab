id: container-privileged-port-denied
kind: cause
title: 'The container of {{pod|a pod}} may not listen on the privileged port {{port}}'
cause: >-
  Ports below 1024 need the capability NET_BIND_SERVICE, which the process lacks: it does not run as root, as OpenShift and
  runAsNonRoot demand, or its capabilities are dropped. The bind fails with "permission denied" and the server exits.
when:
  all:
    - regex:
        - ':(?P<port>\d{2,3}): bind: permission denied'
        - ':(?P<port>\d{2,3}) failed \(13: Permission denied\)'
        - 'Permission denied: AH00072: make_sock: could not bind to address \S*:(?P<port>\d{2,3})\b'
        - 'listen EACCES: permission denied \S*:(?P<port>\d{2,3})\b'
      without: 'connect\(\) to |unable to create listener: Error listen|Error starting userland proxy'
    - use: pod-keeps-restarting
explains: [crash-loop]
fill:
  - use: find-who-manages-it
remediations:
  - summary: >-
      Let the pod listen on low ports without root. This sysctl is allowed from Kubernetes 1.22, but not with hostNetwork. It
      replaces any others that the pod sets.{{managed_note|}}
    command: kubectl -n {{namespace}} patch {{workload}} -p '{"spec":{"template":{"spec":{"securityContext":{"sysctls":[{"name":"net.ipv4.ip_unprivileged_port_start","value":"0"}]}}}}}'
    risk: disruptive
    url: https://kubernetes.io/docs/tasks/administer-cluster/sysctl-cluster/
  - summary: Or have the server listen on a port above 1023, such as 8080, and point the targetPort of the Service at it.
    risk: disruptive
  - use: replace-the-stuck-pod
verify: pods-are-ready
examples:
  match:
    - |
      NAME    READY   STATUS                       RESTARTS   AGE
      cart-0  0/1     CrashLoopBackOff             7          14m
      $ kubectl logs cart-0
      listen tcp :80: bind: permission denied
    - |
      NAME    READY   STATUS             RESTARTS   AGE
      cart-0  0/1     CrashLoopBackOff   7          14m
      $ kubectl logs cart-0
      nginx: [emerg] bind() to 0.0.0.0:80 failed (13: Permission denied)
    - |
      NAME    READY   STATUS             RESTARTS   AGE
      cart-0  0/1     CrashLoopBackOff   7          14m
      $ kubectl logs cart-0
      (13)Permission denied: AH00072: make_sock: could not bind to address [::]:80
    - |
      NAME    READY   STATUS             RESTARTS   AGE
      cart-0  0/1     CrashLoopBackOff   7          14m
      $ kubectl logs cart-0
      Error: listen EACCES: permission denied 0.0.0.0:80
  no_match:
    - |
      NAME    READY   STATUS                       RESTARTS   AGE
      cart-0  0/1     CrashLoopBackOff             7          14m
      $ kubectl logs cart-0
      open /etc/cart.conf: permission denied
    - |
      NAME    READY   STATUS             RESTARTS   AGE
      cart-0  0/1     CrashLoopBackOff   7          14m
      $ kubectl logs cart-0
      [crit] 12#12: *1 connect() to 192.0.2.7:443 failed (13: Permission denied) while connecting to upstream
    - |
      NAME    READY   STATUS             RESTARTS   AGE
      cart-0  0/1     CrashLoopBackOff   7          14m
      Unable to listen on port 80: Listeners failed to create with the following errors: [unable to create listener: Error listen tcp4 127.0.0.1:80: bind: permission denied]
