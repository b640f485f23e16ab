id: service-target-port-not-served
kind: cause
title: 'Service {{svc}} sends traffic to targetPort {{port.targetPort}}, but its pods listen on {{right}}'
cause: >-
  The Service maps port {{port.port}} to targetPort {{port.targetPort}}, which no container of {{p}} declares. The application
  listens on {{right}}: that is its only declared port, and {{proof}}. Unless it also opens {{port.targetPort}}, connections to
  the Service are refused although the pods are ready.
when:
  all:
    - signature: service-target-port-mismatch
    - expr: size(containers) == 1 && size(ports) == 1
    - let:
        only: containers[0]
        proof: >-
          only.env.exists(e, e.name.matches('^(HTTP_|GRPC_|SERVER_|APP_|LISTEN_)?PORT$') && default(e.value, '') == string(right))
          ? 'its environment tells it so'
          : [only.readinessProbe, only.livenessProbe].exists(check, checksPort(check, only, right))
          && default(healthy(p), false) ? 'its probe passes there' : ''
    - expr: proof != ''
    # A probe on a port for management says nothing of where clients are served.
    - expr: "!default(only.ports[0].name, '').matches('manage|mgmt|admin|actuator|probe|status|live|read')"
confirm:
  - summary: >-
      Forward the Service port and connect to the local port that this prints. If the application answers, the port is right.
    command: kubectl -n {{namespace}} port-forward service/{{svc}} :{{port.port}}
explains: [service-target-port-mismatch]
impact: true
fill:
  - use: find-who-manages-it
remediations:
  - summary: If the application does not answer through the Service, set targetPort to {{right}}.{{managed_note|}}
    command: 'kubectl -n {{namespace}} patch service {{svc}} --type=json -p ''[{"op":"replace","path":"/spec/ports/0/targetPort","value":{{right}}}]'''
    risk: disruptive
    url: https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
verify: the-service-answers
examples:
  match:
    - |
      apiVersion: v1
      kind: Service
      metadata: {name: cart, namespace: shop}
      spec: {selector: {app: cart}, ports: [{port: 80, targetPort: 7001}]}
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop, labels: {app: cart}}
      spec: {containers: [{name: api, ports: [{containerPort: 7000}], readinessProbe: {tcpSocket: {port: 7000}}}]}
      status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
  no_match:
    - |
      apiVersion: v1
      kind: Service
      metadata: {name: cart, namespace: shop}
      spec: {selector: {app: cart}, ports: [{port: 80, targetPort: 7001}]}
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop, labels: {app: cart}}
      spec: {containers: [{name: api, ports: [{containerPort: 7000}]}]}
      status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
    - |
      apiVersion: v1
      kind: Service
      metadata: {name: cart, namespace: shop}
      spec: {selector: {app: cart}, ports: [{port: 80, targetPort: 8080}]}
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop, labels: {app: cart}}
      spec: {containers: [{name: api, ports: [{containerPort: 80}]}]}
      status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
    - |
      apiVersion: v1
      kind: Service
      metadata: {name: cart, namespace: shop}
      spec: {selector: {app: cart}, ports: [{port: 80, targetPort: 8080}]}
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop, labels: {app: cart}}
      spec: {containers: [{name: api, ports: [{name: management, containerPort: 8081}], readinessProbe: {httpGet: {port: 8081}}}]}
      status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
