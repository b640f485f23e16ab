id: probe-allows-too-little-time
kind: cause
title: 'The {{probe}} probe of {{pod|the pod}} gives the container only {{allowed}} s to start, and kills it'
cause: >-
  With an initial delay of {{delay}} s, a period of {{period}} s and a failureThreshold of {{failures}}, the application has about
  {{allowed}} s to start. The probe gets no answer that soon, so the kubelet kills it, and the next run fares no better. More time
  will not help if it waits for a dependency that is down, or listens on another port or only on localhost.
when:
  all:
    - use: container-is-in-doubt
    - use: probe-failure-event
      with: 'connection refused|failed to connect service|(?&probe-gets-no-answer)'
      same: subject
    - use: look-up-the-probe
    - let:
        allowed: secondsAllowed(check)
        delay: default(check.initialDelaySeconds, 0)
        period: default(check.periodSeconds, 10)
        failures: default(check.failureThreshold, 3)
    # Stopping a container may take the 30 s of its grace period.
    - expr: >-
        (probe == 'Startup' || (probe == 'Liveness' && !has(container.startupProbe))) && allowed <= 15 && status.restartCount > 0
        && (status.ready == false || status.restartCount > 1)
        && !default(seconds(status.lastState.terminated.startedAt, status.lastState.terminated.finishedAt) > allowed + 45, false)
    - any:
        - regex: failed (?:liveness|startup) probe
          same: subject
        - expr: status.lastState.terminated.exitCode in [137, 143]
confirm:
  - summary: See how far start-up had got when it was killed.
    command: kubectl -n {{namespace}} logs {{pod}} -c {{container}} --previous --timestamps
explains: [probe-failed, crash-loop, liveness-probe-restarts, probe-times-out, probe-kills-slow-start, container-exits-at-once]
impact: true
fill:
  - use: find-who-manages-it
remediations:
  - summary: Give the application time to start.{{managed_note|}}
    command: 'kubectl -n {{namespace}} patch {{workload}} -p ''{"spec":{"template":{"spec":{"containers":[{"name":"{{container}}","{{field}}":{"initialDelaySeconds":60,"periodSeconds":10,"timeoutSeconds":5,"failureThreshold":3}}]}}}}'''
    risk: disruptive
    when:
      expr: probe == 'Liveness'
    if: it is the liveness probe
  - summary: Give the application five minutes to start. The probe ends at its first success, so a quick start is not held up.{{managed_note|}}
    command: kubectl -n {{namespace}} patch {{workload}} -p '{"spec":{"template":{"spec":{"containers":[{"name":"{{container}}","startupProbe":{"periodSeconds":5,"timeoutSeconds":5,"failureThreshold":60}}]}}}}'
    risk: disruptive
    when:
      expr: probe == 'Startup'
    if: it is the startup probe
  - summary: If its start can take longer still, let failureThreshold times periodSeconds of a startupProbe cover the slowest start.
    risk: disruptive
    url: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
  - summary: >-
      If the log shows that it waits for a dependency, repair that. If it had finished starting, see that it listens on the
      probe's port, and on 0.0.0.0 and not only on localhost.
    risk: disruptive
  - use: replace-the-stuck-pod
verify: restarts-stop
examples:
  match:
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop, labels: {app: cart}}
      spec: {containers: [{name: api, ports: [{containerPort: 7000}], livenessProbe: {tcpSocket: {port: 7000}, periodSeconds: 2, failureThreshold: 1}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: 'False'}]
        containerStatuses: [{name: api, ready: false, restartCount: 3, lastState: {terminated: {exitCode: 143}}}]
      $ kubectl events
      Warning  Unhealthy  40s  kubelet  Liveness probe failed: dial tcp 10.42.0.7:7000: connect: connection refused
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop}
      spec: {containers: [{name: api, image: cart, startupProbe: {tcpSocket: {port: 7000}, periodSeconds: 2}}]}
      status:
        phase: Running
        containerStatuses: [{name: api, ready: false, restartCount: 3}]
      $ kubectl events
      Warning  Unhealthy  40s  kubelet  Startup probe failed: dial tcp 10.42.0.7:7000: connect: connection refused
      Normal  Killing  40s  kubelet  Container api failed startup probe, will be restarted
  no_match:
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop, labels: {app: cart}}
      spec: {containers: [{name: api, ports: [{containerPort: 7000}], livenessProbe: {tcpSocket: {port: 7000}, initialDelaySeconds: 90}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: 'False'}]
        containerStatuses: [{name: api, ready: false, restartCount: 3, lastState: {terminated: {exitCode: 143}}}]
      $ kubectl events
      Warning  Unhealthy  40s  kubelet  Liveness probe failed: dial tcp 10.42.0.7:7000: connect: connection refused
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop, labels: {app: cart}}
      spec: {containers: [{name: api, ports: [{containerPort: 7000}], livenessProbe: {tcpSocket: {port: 7000}, periodSeconds: 2, failureThreshold: 1}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: 'False'}]
        containerStatuses: [{name: api, ready: false, restartCount: 3, lastState: {terminated: {exitCode: 1}}}]
      $ kubectl events
      Warning  Unhealthy  40s  kubelet  Liveness probe failed: dial tcp 10.42.0.7:7000: connect: connection refused
