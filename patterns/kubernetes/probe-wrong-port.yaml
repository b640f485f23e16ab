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
        && !container.env.exists(e, default(e.value, '') in [':' + port, '0.0.0.0:' + port])
        && !(default(container.command, []) + default(container.args, []))
        .exists(word, word == port || word.endsWith('=' + port) || word.endsWith('=:' + port) || word.endsWith('0.0.0.0:' + port))
        && !(port in ['6789', '9440', '10254', '8181', '15020', '15021']) && !(port == '8081' && container.name.contains('manager'))
        && (probe != 'Readiness' || status.ready == false)
    - unless:
        - use: pod-is-still-starting
        # The port did answer: the container outlived its liveness probe, or was ready for a while.
        - expr: >-
            probe == 'Liveness' && !has(container.startupProbe) && seconds(status.lastState.terminated.startedAt,
            status.lastState.terminated.finishedAt) > secondsAllowed(check) + default(p.spec.terminationGracePeriodSeconds, 30) + 120
        - expr: >-
            probe == 'Readiness' && status.restartCount == 0 && size(p.spec.containers) == 1
            && p.status.conditions.exists(c, c.type == 'Ready' && seconds(status.state.running.startedAt, c.lastTransitionTime) > 30)
    - let:
        ports: container.ports.map(x, x.containerPort)
        effect: "probe == 'Readiness' ? 'the pod is kept out of its Service' : 'the kubelet restarts the container at its failureThreshold'"
# Spring Boot and Quarkus often have a management port of their own, and a startup probe is meant to fail for a while.
sure_if:
  expr: >-
    !default(check.httpGet.path, '').matches('^/(?:actuator|management|q)/') && (probe != 'Startup' || status.restartCount > 0)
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
      metadata: {name: cart-6d5f8b7c9d-x2x4z, namespace: shop, labels: {app: cart}}
      spec: {containers: [{name: api, image: cart, ports: [{containerPort: 8080}], livenessProbe: {httpGet: {port: 9808}}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: 'False'}]
        containerStatuses: [{name: api, ready: false, restartCount: 1, lastState: {terminated: {exitCode: 137, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-04T10:00:00Z'}}}]
      ---
      apiVersion: v1
      kind: Event
      metadata: {name: e1, namespace: shop}
      involvedObject: {kind: Pod, name: cart-6d5f8b7c9d-x2x4z, namespace: shop, fieldPath: 'spec.containers{api}'}
      type: Warning
      reason: Unhealthy
      message: 'Liveness probe failed: Get "http://10.42.0.7:9808/h": dial tcp 10.42.0.7:9808: connect: connection refused'
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-6d5f8b7c9d-x2x4z, namespace: shop, labels: {app: cart}}
      spec: {containers: [{name: api, image: cart, args: ['--health-port=9808'], ports: [{containerPort: 8080}], livenessProbe: {httpGet: {port: 9808}}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: 'False'}]
        containerStatuses: [{name: api, ready: false, restartCount: 3, lastState: {terminated: {exitCode: 137}}}]
      ---
      apiVersion: v1
      kind: Event
      metadata: {name: e2, namespace: shop}
      involvedObject: {kind: Pod, name: cart-6d5f8b7c9d-x2x4z, namespace: shop, fieldPath: 'spec.containers{api}'}
      type: Warning
      reason: Unhealthy
      message: 'Liveness probe failed: Get "http://10.42.0.7:9808/h": dial tcp 10.42.0.7:9808: connect: connection refused'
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
