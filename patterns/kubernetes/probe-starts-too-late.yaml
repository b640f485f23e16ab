id: probe-starts-too-late
kind: cause
severity: warning
title: '{{pod|The pod}} is not ready because its readiness probe has an initial delay of {{delay}} s'
cause: >-
  The container has run for {{running}} s, but the kubelet makes no readiness check before initialDelaySeconds ({{delay}}) have
  passed. Until then the pod gets no traffic, however soon the application is up.
when:
  all:
    - use: container-is-in-doubt
    - let:
        delay: container.readinessProbe.initialDelaySeconds
        running: age(status.state.running.startedAt)
    - expr: >-
        status.ready == false && status.restartCount == 0 && delay >= 120 && running > 45 && running < delay
        && !(has(container.startupProbe) && default(status.started == false, false))
    - object: Pod
      as: waiting
      same: subject
      quote: 'readinessProbe.initialDelaySeconds: {{delay}}'
explains: [pod-not-ready]
impact: true
fill:
  - use: find-who-manages-it
remediations:
  - summary: >-
      Wait the delay out, or shorten it. A readiness probe that fails while the application starts does no harm. Keep the delay
      if the probe passes before the application can take traffic.{{managed_note|}}
    command: 'kubectl -n {{namespace}} patch {{workload}} -p ''{"spec":{"template":{"spec":{"containers":[{"name":"{{container}}","readinessProbe":{"initialDelaySeconds":5}}]}}}}'''
    risk: disruptive
    url: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
  - use: replace-the-stuck-pod
verify: pods-are-ready
examples:
  match:
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop, labels: {app: cart}}
      spec: {containers: [{name: api, ports: [{containerPort: 7000}], readinessProbe: {tcpSocket: {port: 7000}, initialDelaySeconds: 900}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: 'False'}]
        containerStatuses: [{name: api, ready: false, restartCount: 0, state: {running: {startedAt: '2025-03-04T10:00:00Z'}}}]
      ---
      apiVersion: v1
      kind: Event
      metadata: {name: e, namespace: shop}
      involvedObject: {kind: Pod, name: mail-0, namespace: shop}
      type: Normal
      reason: Pulled
      message: Image pulled
      lastTimestamp: '2025-03-04T10:03:00Z'
  no_match:
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop, labels: {app: cart}}
      spec: {containers: [{name: api, ports: [{containerPort: 7000}], readinessProbe: {tcpSocket: {port: 7000}, initialDelaySeconds: 10}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: 'False'}]
        containerStatuses: [{name: api, ready: false, restartCount: 0, state: {running: {startedAt: '2025-03-04T10:00:00Z'}}}]
      ---
      apiVersion: v1
      kind: Event
      metadata: {name: e, namespace: shop}
      involvedObject: {kind: Pod, name: mail-0, namespace: shop}
      type: Normal
      reason: Pulled
      message: Image pulled
      lastTimestamp: '2025-03-04T10:03:00Z'
