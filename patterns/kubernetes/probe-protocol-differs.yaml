id: probe-protocol-differs
kind: cause
title: 'The {{probe}} probe of {{pod|the pod}} uses the protocol {{spoken}}, but port {{port}} serves {{served}}'
cause: >-
  The probe speaks {{spoken}} and gets no usable answer, while {{witness}}. A probe in another protocol than that of its port fails
  although the application is up.
when:
  all:
    - use: container-is-in-doubt
    - use: probe-failure-event
      with: '(?P<reply>(?:": EOF|unexpected EOF|connection reset by peer|statuscode: (?:400|415|426)|failed to connect service).*)'
      same: subject
    - use: look-up-the-probe
    - let:
        port: "size(container.ports) == 1 ? container.ports[0].containerPort : portNumberOf(check, container)"
        spoken: "handler == 'grpc' ? 'gRPC' : 'HTTP'"
        other: "probe == 'Readiness' ? container.livenessProbe : container.readinessProbe"
        passes: "probe == 'Readiness' ? status.restartCount == 0 : status.ready == true"
    - expr: >-
        handler in ['grpc', 'httpGet'] && checksPort(check, container, port)
        && default(reply.find(':([0-9]+)" within'), string(port)) == string(port)
    - any:
        - all:
            - expr: handlerOf(other) in ['grpc', 'httpGet'] && handlerOf(other) != handler && checksPort(other, container, port)
            # If both fail, the application may simply be down.
            - any:
                - expr: probe != 'Readiness' && passes
                - all:
                    - expr: probe == 'Liveness'
                    - unless:
                        - text: Readiness probe failed
                          same: subject
                - all:
                    - expr: probe == 'Readiness' && passes
                    - unless:
                        - text: Liveness probe failed
                          same: subject
            - let:
                served: "handler == 'grpc' ? 'HTTP' : 'gRPC'"
                witness: "'the other probe of the container checks the same port with ' + served"
        - all:
            - object: Service
              as: svc
              same: related
              each:
                offered: svc.spec.ports
              where: string(offered.targetPort) in [string(port), default(string(portOf(check)), '')]
              quote: 'port {{offered.name}}'
            - let:
                called: default(offered.appProtocol, offered.name)
                served: >-
                  called.matches('^grpc(-|$)') && !called.matches('web|gateway|gw|http') ? 'gRPC'
                  : called.matches('^(https?|web)$') ? 'HTTP'
                  : called.find('^(?:tcp-)?(redis|postgres|mysql|mongo|amqp)(?:ql|db|s)?$')
                witness: "'Service ' + svc.metadata.name + ' calls that port ' + called"
            # Many charts call any port http, so that name alone proves nothing.
            - expr: served != null && served != spoken && (served != 'HTTP' || (other != null && passes && handlerOf(other) != 'grpc'))
    - unless:
        - use: pod-is-still-starting
explains: [probe-failed, crash-loop, liveness-probe-restarts, probe-times-out, probe-kills-slow-start, container-exits-at-once, probe-request-rejected]
impact: true
fill:
  - use: find-who-manages-it
remediations:
  - summary: Check only that the port is open, which works with any protocol.{{managed_note|}}
    command: 'kubectl -n {{namespace}} patch {{workload}} -p ''{"spec":{"template":{"spec":{"containers":[{"name":"{{container}}","{{field}}":{"{{handler}}":null,"tcpSocket":{"port":{{port}}}}}]}}}}'''
    risk: disruptive
    url: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
  - summary: 'For a closer check, use a probe that speaks {{served}}.'
    risk: disruptive
  - use: replace-the-stuck-pod
verify: the-probe-passes
examples:
  match:
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop, labels: {app: cart}}
      spec: {containers: [{name: api, ports: [{containerPort: 7000}], readinessProbe: {httpGet: {port: 7000}}, livenessProbe: {grpc: {port: 7000}}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: 'False'}]
        containerStatuses: [{name: api, ready: false, restartCount: 0}]
      $ kubectl events
      Warning  Unhealthy  40s  kubelet  Readiness probe failed: Get "http://10.42.0.7:7000/": EOF
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-6d5f8b7c9d-x2x4z, namespace: shop, labels: {app: cart}}
      spec: {containers: [{name: api, image: cart, ports: [{name: rpc, containerPort: 7000}, {name: m, containerPort: 9}], readinessProbe: {httpGet: {port: rpc}}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: 'False'}]
        containerStatuses: [{name: api, ready: false, restartCount: 0}]
      ---
      apiVersion: v1
      kind: Event
      metadata: {name: e1, namespace: shop}
      involvedObject: {kind: Pod, name: cart-6d5f8b7c9d-x2x4z, namespace: shop, fieldPath: 'spec.containers{api}'}
      type: Warning
      reason: Unhealthy
      message: 'Readiness probe failed: Get "http://10.42.0.7:7000/": EOF'
      ---
      apiVersion: v1
      kind: Service
      metadata: {name: cart, namespace: shop}
      spec: {selector: {app: cart}, ports: [{name: grpc, port: 7000, targetPort: rpc}]}
  no_match:
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-6d5f8b7c9d-x2x4z, namespace: shop, labels: {app: cart}}
      spec: {containers: [{name: api, image: cart, ports: [{containerPort: 7000}], livenessProbe: {grpc: {port: 7000}}, readinessProbe: {httpGet: {port: 7000}}}]}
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
      message: 'Liveness probe failed: timeout: failed to connect service "10.42.0.7:7000" within 1s: context deadline exceeded'
      ---
      apiVersion: v1
      kind: Event
      metadata: {name: e3, namespace: shop}
      involvedObject: {kind: Pod, name: cart-6d5f8b7c9d-x2x4z, namespace: shop, fieldPath: 'spec.containers{api}'}
      type: Warning
      reason: Unhealthy
      message: 'Readiness probe failed: Get "http://10.42.0.7:7000/": dial tcp 10.42.0.7:7000: connect: connection refused'
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop, labels: {app: cart}}
      spec: {containers: [{name: api, ports: [{containerPort: 7000}], readinessProbe: {httpGet: {port: 7000}}, livenessProbe: {httpGet: {port: 7000}}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: 'False'}]
        containerStatuses: [{name: api, ready: false, restartCount: 0}]
      $ kubectl events
      Warning  Unhealthy  40s  kubelet  Readiness probe failed: Get "http://10.42.0.7:7000/": EOF
    - |
      apiVersion: v1
      kind: Service
      metadata: {name: cart, namespace: shop}
      spec: {selector: {app: cart}, ports: [{name: redis-exporter, port: 7000, targetPort: 7000}]}
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop, labels: {app: cart}}
      spec: {containers: [{name: api, ports: [{containerPort: 7000}], readinessProbe: {httpGet: {port: 7000}}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: 'False'}]
        containerStatuses: [{name: api, ready: false, restartCount: 0}]
      $ kubectl events
      Warning  Unhealthy  40s  kubelet  Readiness probe failed: Get "http://10.42.0.7:7000/": EOF
