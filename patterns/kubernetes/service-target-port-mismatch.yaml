id: service-target-port-mismatch
kind: cause
confidence: possible
title: 'Service {{svc}} sends traffic to targetPort {{port.targetPort}}, but its pods declare {{ports}}'
cause: >-
  No container of {{p}}, which the Service selects, declares that port, and this Service leads to none that they do
  declare. If nothing listens there, connections to the Service are refused although the pods are ready. A program can listen
  on a number that it does not declare, but a targetPort given by name must match the name of a container port.
when:
  all:
    - object: Service
      as: svc
      each:
        port: svc.spec.ports
      where: >-
        size(svc.spec.selector) > 0 && size(svc.spec.ports) == 1 && has(port.targetPort) && svc.spec.clusterIP != 'None'
        && !(svc.metadata.name + default(port.name, '')).matches('metrics|webhook|monitor|prom')
      quote: 'targetPort: {{port.targetPort}}'
    - use: service-has-a-backend
    - let:
        labels: podLabels(p)
        containers: podContainers(p)
    - expr: >-
        containers.exists(c, c.ports.exists(x, !default(x.name, '').matches('metrics|health|prom')))
        && !declaresTarget(containers, port)
        && !containers.exists(c, (default(c.args, []) + default(c.command, [])).exists(a, a.contains(string(port.targetPort)))
        || default(c.env, []).exists(e, default(e.value, '').replace('0.0.0.0', '').replace(':', '') == string(port.targetPort))
        || [c.readinessProbe, c.livenessProbe, c.startupProbe].exists(check, default(string(portOf(check)), '') == string(port.targetPort)))
    - expr: >-
        !string(port.targetPort).matches('^[0-9]+$')
        || (size(containers) == 1 && size(containers[0].ports) == 1
        && !default(svc.metadata.namespace, '').matches('^(kube|openshift)-'))
    - unless:
        - object: Pod
          as: other
          where: selects(svc.spec.selector, other.metadata.labels) && declaresTarget(other.spec.containers, port)
        - object: Service
          as: twin
          where: serviceSelects(twin, labels) && twin.spec.ports.exists(s, s.port != port.port && declaresTarget(containers, s))
    - let:
        serving: containers.filter(c, c.ports.exists(x, !default(x.name, '').matches('metrics|health|prom')))
        ports: serving[0].ports.map(x, x.containerPort)
        candidates: serving[0].ports.filter(x, !default(x.name, '').matches('metrics|health|prom'))
        right: 'size(serving) == 1 && size(candidates) == 1 ? candidates[0].containerPort : null'
confirm:
  - summary: Forward the Service port and connect to the local port that this prints. If the application answers, the port is right.
    command: 'kubectl -n {{namespace}} port-forward service/{{svc}} :{{port.port}}'
explains: [service-no-endpoints]
impact: true
fill:
  - use: find-who-manages-it
remediations:
  - summary: If the application does not answer, set targetPort to the port that the application listens on.{{managed_note|}}
    command: 'kubectl -n {{namespace}} patch service {{svc}} --type=json -p ''[{"op":"replace","path":"/spec/ports/0/targetPort","value":{{right|<listening-port>}}}]'''
    risk: disruptive
    url: https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
verify: the-service-answers
examples:
  match:
    - |
      apiVersion: v1
      kind: Service
      metadata: {name: cart, namespace: shop}
      spec: {selector: {app: cart}, ports: [{port: 80, targetPort: 8000}]}
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop, labels: {app: cart}}
      spec: {containers: [{name: api, ports: [{containerPort: 8080}]}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: 'True'}]
        containerStatuses: [{name: api, ready: true, restartCount: 0, state: {running: {}}}]
  no_match:
    - |
      apiVersion: v1
      kind: Service
      metadata: {name: cart, namespace: shop}
      spec: {selector: {app: cart}, ports: [{port: 80, targetPort: 8080}]}
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop, labels: {app: cart}}
      spec: {containers: [{name: api, ports: [{containerPort: 8080}]}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: 'True'}]
        containerStatuses: [{name: api, ready: true, restartCount: 0, state: {running: {}}}]
    - |
      apiVersion: v1
      kind: Service
      metadata: {name: cart, namespace: shop}
      spec: {selector: {app: cart}, ports: [{port: 80, targetPort: 8080}]}
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop, labels: {app: cart}}
      spec: {containers: [{name: api, image: cart}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: 'True'}]
        containerStatuses: [{name: api, ready: true, restartCount: 0, state: {running: {}}}]
    - |
      apiVersion: v1
      kind: Service
      metadata: {name: cart, namespace: shop}
      spec: {selector: {app: cart}, ports: [{port: 80, targetPort: 8080}]}
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop, labels: {app: cart}}
      spec: {containers: [{name: api, ports: [{containerPort: 80}], readinessProbe: {tcpSocket: {port: 8080}}}]}
      status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
