id: probe-kills-slow-start
kind: cause
confidence: possible
title: 'The {{probe}} probe is refused and restarts {{pod|the pod}}, perhaps before the application has started listening'
cause: >-
  The probe is refused and the kubelet kills the container, again and again. Start-up (migrations, a low CPU limit) may take
  longer than initialDelaySeconds plus the allowed failures{{allowed|}}. It looks the same if the application waits for a
  dependency or listens on another port or only on localhost.
when:
  all:
    - regex: '(?P<probe>Liveness|Startup) probe failed'
      with: connection refused|failed to connect service
    - any:
        - regex: failed (?:liveness|startup) probe
          same: subject
        - object: Pod
          as: p
          same: subject
          where: p.status.containerStatuses.exists(s, s.restartCount > 0 && s.lastState.terminated.exitCode in [137, 143])
    - unless:
        - object: Pod
          as: p
          same: subject
          where: crashedByItself(p)
    - maybe:
        all:
          - object: Pod
            as: p
            same: subject
            each:
              container: p.spec.containers
          - use: look-up-the-probe
          - let:
              allowed: "', here ' + string(secondsAllowed(check)) + ' s'"
    # Its last run outlived the probe, so it had started.
    - unless:
        - object: Pod
          as: lasted
          same: subject
          each:
            ran: lasted.status.containerStatuses
          where: >-
            probe == 'Liveness' && ran.name == containerName(container) && !has(container.startupProbe)
            && seconds(ran.lastState.terminated.startedAt, ran.lastState.terminated.finishedAt)
            > secondsAllowed(container.livenessProbe) + default(lasted.spec.terminationGracePeriodSeconds, 30) + 120
confirm:
  - summary: See how far start-up had got when it was killed.
    command: 'kubectl -n {{namespace}} logs {{pod}} -c {{container}} --previous --timestamps'
explains: [probe-failed, crash-loop, liveness-probe-restarts, probe-times-out]
fill:
  - use: find-who-manages-it
  - use: find-the-probed-container
remediations:
  - summary: If the log shows a start that was under way, delay the probe for longer than the slowest start.{{managed_note|}}
    command: kubectl -n {{namespace}} patch {{workload}} -p '{"spec":{"template":{"spec":{"{{list|containers}}":[{"name":"{{probed|<container>}}","{{probe_field}}":{"initialDelaySeconds":<seconds>}}]}}}}'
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
      Warning  Unhealthy  40s  kubelet  Liveness probe failed: dial tcp 10.42.0.7:8090: connect: connection refused
      Normal  Killing  40s  kubelet  Container api failed liveness probe, will be restarted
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
      metadata: {name: e, namespace: shop}
      involvedObject: {kind: Pod, name: cart-6d5f8b7c9d-x2x4z, namespace: shop, fieldPath: 'spec.containers{api}'}
      type: Warning
      reason: Unhealthy
      message: "Liveness probe failed: Get \"http://10.42.0.7:9808/h\": dial tcp 10.42.0.7:9808: connect: connection refused"
    - 'Warning  Unhealthy  40s  kubelet  Readiness probe failed: dial tcp 10.42.0.7:8090: connect: connection refused'
