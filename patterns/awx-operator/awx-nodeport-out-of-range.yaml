id: awx-nodeport-out-of-range
kind: cause
severity: error
confidence: confirmed
title: nodeport_port {{port}} is outside the NodePort range of the cluster
cause: >-
  A NodePort must lie in the range that the API server allows, 30000-32767 unless it was changed. The Service of AWX is refused,
  and the operator stops before it deploys AWX. To serve port 80 or 443, use an Ingress or a LoadBalancer.
when:
  any:
    - use: awx-spec-node-port-out-of-range
    - all:
        - regex: 'Invalid value: (?P<port>\d+): provided port is not in the valid range'
          near: (?&names-the-awx-service)
          without: (?&awx-applied-by-hand)
        - use: awx-task-applies-objects
        - unless:
            - use: awx-spec-node-port-out-of-range
explains: [playbook-failed, nodeport-out-of-range]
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
    - 'Failed to apply object: Service "awx-lab-service" is invalid: spec.ports[0].nodePort: Invalid value: 8080: provided port is not in the valid range. The range of valid ports is 30000-32767'
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata: {name: main, namespace: tools}
      spec:
        service_type: NodePort
        nodeport_port: 443
      status: {conditions: [{type: Failure, status: 'True'}]}
  no_match:
    - |
      Error from server (Invalid): error when creating "extra.yaml": Service "awx-extra-service" is invalid: spec.ports[0].nodePort: Invalid value: 8080: provided port is not in the valid range.
    - |
      The Service "awx-extra-service" is invalid: spec.ports[0].nodePort: Invalid value: 8080: provided port is not in the valid range.
    - |
      $ kubectl -n awx apply -f grafana.yaml
      The Service "grafana" is invalid: spec.ports[0].nodePort: Invalid value: 8080: provided port is not in the valid range.
    - 'The Service "shop" is invalid: spec.ports[0].nodePort: Invalid value: 8080: provided port is not in the valid range.'
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata: {name: main, namespace: tools}
      spec:
        service_type: NodePort
        nodeport_port: 443
      status: {conditions: [{type: Successful, status: 'True'}]}
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata: {name: main, namespace: tools}
      spec:
        service_type: NodePort
        nodeport_port: 31443
      status: {conditions: [{type: Failure, status: 'True'}]}
