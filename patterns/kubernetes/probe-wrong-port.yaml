id: probe-wrong-port
kind: cause
title: 'The {{probe}} probe of {{pod|the pod}} checks port {{port}}, but the container declares only {{ports}}'
cause: >-
  The probe cannot connect to port {{port}}, so {{effect}}. Container {{container}} declares only {{ports}}, so the probe
  probably names the wrong port. A program can also open a health or management port that it does not declare: then that
  listener is off, or the program has not got that far.
when:
  all:
    - use: container-is-in-doubt
    - use: probe-failure-event
      with: (?&probe-cannot-connect)
      same: subject
    - use: look-up-the-probe
    - expr: >-
        container.ports.exists(x, !default(x.name, '').matches('metrics|webhook|dns|prom'))
        && !p.spec.containers.exists(c, c.ports.exists(x, x.containerPort == int(port)))
        && default(string(portOf(check)), port) == port
        && (handler != 'exec' || check.exec.command.exists(word, word.contains(':' + port)))
        && !container.env.exists(e, e.name.endsWith('PORT') && default(e.value, '') == port)
        && !(port in ['6789', '9440', '10254', '8181', '15020', '15021']) && !(port == '8081' && container.name.contains('manager'))
        && (probe != 'Readiness' || status.ready == false)
    - unless:
        - use: pod-is-still-starting
    - let:
        ports: container.ports.map(x, x.containerPort)
        effect: "probe == 'Readiness' ? 'the pod is kept out of its Service' : 'the kubelet keeps restarting the container'"
confirm:
  - summary: See on which ports the application says that it listens.
    command: kubectl -n {{namespace}} logs {{pod}} -c {{container}} | grep -iE 'listen|port|serving'
explains: [probe-failed, crash-loop, liveness-probe-restarts, probe-times-out, probe-kills-slow-start, container-exits-at-once, probe-allows-too-little-time]
impact: true
fill:
  - use: find-who-manages-it
  - all:
      - expr: size(ports) == 1
      - let:
          sole_port: ports[0]
remediations:
  - summary: >-
      Unless the application is meant to answer on port {{port}}, point the probe at the port of the container.{{managed_note|}}
    command: kubectl -n {{namespace}} patch {{workload}} -p '{"spec":{"template":{"spec":{"containers":[{"name":"{{container}}","{{field}}":{"{{handler}}":{"port":{{sole_port|<health-port>}}}}}]}}}}'
    risk: disruptive
    when:
      expr: handler != 'exec'
    if: it is no exec probe
  - summary: >-
      If the probe runs a command, correct the port in it. If the application is meant to answer on port {{port}}, turn that
      listener on, or find in its log what keeps it from starting.
    risk: disruptive
    url: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
  - use: replace-the-stuck-pod
verify: the-probe-passes
examples:
  match:
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop}
      spec: {containers: [{name: api, ports: [{containerPort: 8080}], readinessProbe: {tcpSocket: {port: 8090}}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: 'False'}]
        containerStatuses: [{name: api, ready: false, restartCount: 0}]
      $ kubectl events
      Warning  Unhealthy  40s  kubelet  Readiness probe failed: dial tcp 10.42.0.7:8090: connect: connection refused
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop, labels: {app: cart}}
      spec: {containers: [{name: api, ports: [{containerPort: 7000}], readinessProbe: {grpc: {port: 7001}}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: 'False'}]
        containerStatuses: [{name: api, ready: false, restartCount: 0}]
      $ kubectl events
      Warning  Unhealthy  40s  kubelet  Readiness probe failed: timeout: failed to connect service "10.42.0.7:7001" within 1s: context deadline exceeded
  no_match:
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop}
      spec: {containers: [{name: api, ports: [{containerPort: 8090}], readinessProbe: {tcpSocket: {port: 8090}}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: 'False'}]
        containerStatuses: [{name: api, ready: false, restartCount: 0}]
      $ kubectl events
      Warning  Unhealthy  40s  kubelet  Readiness probe failed: dial tcp 10.42.0.7:8090: connect: connection refused
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop, labels: {app: cart}}
      spec: {containers: [{name: api, ports: [{containerPort: 7000}], readinessProbe: {grpc: {port: 7000}}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: 'False'}]
        containerStatuses: [{name: api, ready: false, restartCount: 0}]
      $ kubectl events
      Warning  Unhealthy  40s  kubelet  Readiness probe failed: timeout: failed to connect service "10.42.0.7:7000" within 1s: context deadline exceeded
