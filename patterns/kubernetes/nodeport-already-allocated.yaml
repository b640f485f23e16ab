id: nodeport-already-allocated
kind: cause
confidence: confirmed
title: 'The node port {{port|of the Service}} is already in use'
cause: >-
  Node ports are unique across the whole cluster. Another Service, in any namespace, holds this one, so the API server rejects
  the Service. It may hold it as its healthCheckNodePort. The holder may also be this very Service, if it gives the number to two
  different ports, or exists and is created a second time.
when:
  regex: '(?:(?:Invalid value:|HealthCheck NodePort) (?P<port>\d+): )?provided port is already allocated'
confirm:
  - summary: See which Service has it.
    command: kubectl get services -A -o 'custom-columns=:.metadata.namespace,:.metadata.name,:.spec.ports[*].nodePort,:.spec.healthCheckNodePort' | grep -w {{port}}
explains: [playbook-failed, reconcile-failed]
impact: true
fill:
  - use: find-the-awx-of-the-refused-service
remediations:
  - summary: Set a free port in the AWX resource.
    command: kubectl -n {{namespace}} patch awx {{awx_owner}} --type=merge -p '{"spec":{"nodeport_port":<free-port>}}'
    risk: safe
    when:
      expr: awx_owner != null
    if: the AWX operator manages it
  - summary: >-
      Where the Service is defined, set a free node port, or leave it out so that one is assigned. If the Service that
      holds the port no longer needs it, change or delete that one.
    risk: safe
    url: https://github.com/ansible/awx-operator/issues/814
  - summary: If the same Service exists already, update it with `kubectl apply` in place of `kubectl create`.
    risk: safe
    when:
      expr: awx_owner == null
    if: the AWX operator does not manage it
verify:
  - summary: Apply it again, or wait for its operator to. The Service shows its node port.
    command: kubectl -n {{namespace}} get services
    otherwise: Give the whole new message to awx-rca or to whoever helps you.
examples:
  match:
    - 'The Service "cart" is invalid: spec.ports[0].nodePort: Invalid value: 30500: provided port is already allocated'
  no_match:
    - 'Bind for 0.0.0.0:80 failed: port is already allocated'
