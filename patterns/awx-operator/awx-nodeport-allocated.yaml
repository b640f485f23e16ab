id: awx-nodeport-allocated
kind: cause
severity: error
confidence: confirmed
title: The node port of the AWX Service ({{port|nodeport_port}}) is already in use by {{holder|another Service}}
cause: >-
  Another Service holds the node port that nodeport_port asks for, so the API server refuses the Service and the operator stops
  before it deploys AWX. Operators before 1.2.0 default every instance to 30080.
when:
  any:
    - use: awx-spec-node-port-is-held
    - all:
        - regex:
            - 'Invalid value: (?P<port>\d+):\s+provided port is already allocated'
            - provided port is already allocated
          near: (?&names-the-awx-service)
          without: (?&awx-applied-by-hand)
        - use: awx-task-applies-objects
        - unless:
            - use: awx-spec-node-port-is-held
explains: [playbook-failed, nodeport-already-allocated]
scope: namespace
impact: true
fill:
  - use: awx-name-the-instance
remediations:
  - summary: Remove nodeport_port, so that Kubernetes picks a free port (operator 1.2.0 and later).
    command: >-
      kubectl -n {{namespace}} patch awx {{awx_name}} --type=merge -p '{"spec": {"nodeport_port": null}}'
    risk: safe
    url: https://github.com/ansible/awx-operator/pull/1231
  - summary: For a fixed port, choose one from 30000 to 32767 that no other Service has.
    command: >-
      kubectl -n {{namespace}} patch awx {{awx_name}} --type=merge -p '{"spec": {"nodeport_port": <free-port>}}'
    risk: safe
    url: https://github.com/ansible/awx-operator/blob/2.19.1/docs/user-guide/network-and-tls-configuration.md
  - use: awx-keep-the-change
verify: awx-reconciles
examples:
  match:
    - 'Failed to apply object: Service "awx-lab-service" is invalid: spec.ports[0].nodePort: Invalid value: 30443: provided port is already allocated'
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata: {name: main, namespace: tools}
      spec:
        service_type: NodePort
        nodeport_port: 31443
      status: {conditions: [{type: Failure, status: 'True'}]}
      ---
      apiVersion: v1
      kind: Service
      metadata: {name: shop, namespace: store}
      spec: {type: NodePort, ports: [{port: 80, nodePort: 31443}]}
  no_match:
    - |
      Error from server (Invalid): error when creating "extra.yaml": Service "awx-extra-service" is invalid: spec.ports[0].nodePort: Invalid value: 30443: provided port is already allocated
    - |
      The Service "awx-extra-service" is invalid: spec.ports[0].nodePort: Invalid value: 30443: provided port is already allocated
    - |
      $ kubectl -n awx apply -f grafana.yaml
      The Service "grafana" is invalid: spec.ports[0].nodePort: Invalid value: 30443: provided port is already allocated
    - 'The Service "shop" is invalid: spec.ports[0].nodePort: Invalid value: 30443: provided port is already allocated'
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata: {name: main, namespace: tools}
      spec:
        service_type: NodePort
        nodeport_port: 31443
      status: {conditions: [{type: Failure, status: 'True'}]}
      ---
      apiVersion: v1
      kind: Service
      metadata: {name: main-service, namespace: tools}
      spec: {type: NodePort, ports: [{port: 80, nodePort: 31443}]}
