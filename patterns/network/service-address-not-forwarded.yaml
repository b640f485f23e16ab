id: service-address-not-forwarded
kind: cause
confidence: possible
title: 'Connections to a Service time out although its pods are ready: kube-proxy may be down on the node'
cause: >-
  The Service {{svc}} offers port {{port}} at {{address}} and has a ready pod, and the input shows no NetworkPolicy, yet nothing
  answers there. The rules that kube-proxy writes on the node of the caller lead from that address to the pods, so it may
  have stopped or be out of date. A broken pod network between the nodes looks the same, as does a fault in Cilium or Calico where
  it replaces kube-proxy.{{proxy|}}
when:
  all:
    - regex: 'dial tcp (?P<address>\d+\.\d+\.\d+\.\d+):(?P<port>\d+): (?:i/o timeout|connect: connection timed out)'
      min_count: 3
    - object: Service
      as: svc
      where: >-
        svc.spec.clusterIP == address && size(svc.spec.selector) > 0
        && svc.spec.ports.exists(s, s.port == int(port) && default(s.protocol, 'TCP') == 'TCP')
      quote: 'clusterIP: {{address}}'
    - object: Endpoints
      as: e
      where: e.metadata.name == svc.metadata.name && e.metadata.namespace == svc.metadata.namespace && hasAddresses(e)
      quote: has a ready address
    - unless:
        - object: NetworkPolicy
          as: policy
          where: policy.metadata.namespace == svc.metadata.namespace
        - object: Pod
          as: unwell
          where: selects(svc.spec.selector, unwell.metadata.labels) && !default(healthy(unwell), false)
    - maybe:
        all:
          - object: Pod
            as: agent
            same: cluster
            where: agent.metadata.namespace == 'kube-system' && agent.metadata.name.startsWith('kube-proxy-') && !healthy(agent)
            quote: not ready
          - let:
              proxy: "' ' + agent.metadata.name + ' is not ready.'"
confirm:
  - summary: On the node of the caller, ask kube-proxy whether it is well.
    command: curl -sS http://localhost:10256/healthz
  - summary: Where kube-proxy runs as a pod, find its pod on that node, and add its log to the input.
    command: kubectl -n kube-system get pods -o wide | grep kube-proxy
impact: true
remediations:
  - summary: >-
      Where kube-proxy runs as a DaemonSet, mend what its log names, and delete its pod on the caller's node. The new one writes
      all rules again.
    command: kubectl -n kube-system delete pods -l k8s-app=kube-proxy --field-selector spec.nodeName={{node}}
    risk: disruptive
    url: https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
  - summary: Where it is a service of the node, restart it there. K3s has no such unit, and runs it inside k3s or k3s-agent.
    command: sudo systemctl restart kube-proxy
    risk: disruptive
verify: failure-is-gone
examples:
  match:
    - |
      dial tcp 10.43.0.8:5432: i/o timeout
      dial tcp 10.43.0.8:5432: i/o timeout
      dial tcp 10.43.0.8:5432: i/o timeout
      apiVersion: v1
      kind: Service
      metadata: {name: orders-db, namespace: shop}
      spec: {clusterIP: 10.43.0.8, selector: {app: db}, ports: [{port: 5432, targetPort: 5432}]}
      $ kubectl get endpoints -n shop
      NAME        ENDPOINTS        AGE
      orders-db   10.42.0.7:5432   3h
  no_match:
    - |
      dial tcp 10.43.0.8:5432: i/o timeout
      dial tcp 10.43.0.8:5432: i/o timeout
      dial tcp 10.43.0.8:5432: i/o timeout
      apiVersion: v1
      kind: Service
      metadata: {name: orders-db, namespace: shop}
      spec: {clusterIP: 10.43.0.8, selector: {app: db}, ports: [{port: 5432, targetPort: 5432}]}
      $ kubectl get endpoints -n shop
      NAME        ENDPOINTS        AGE
      orders-db   <none>           3h
