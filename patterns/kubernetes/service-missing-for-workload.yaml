id: service-missing-for-workload
kind: cause
title: '{{callee.kind}} {{host}} has no Service, so its callers cannot resolve that name'
cause: >-
  {{name}} calls the host {{host}}, as its variable {{variable.name}} says. A {{callee.kind}} of that name exists, but only a
  Service gives its pods a DNS name, and there is none. It was deleted, left out of the manifests, or refused when they were applied.
when:
  all:
    - use: variable-names-a-service
    - object: [Deployment, StatefulSet]
      as: callee
      same: cluster
      where: callee.metadata.name == host && callee.metadata.namespace == home && callee.spec.replicas > 0
    - use: no-service-has-that-name
    - unless:
        - object: Service
          as: other
          same: cluster
          where: other.metadata.namespace == home && serviceSelects(other, callee.spec.template.metadata.labels)
    - expr: "!p.metadata.name.startsWith(host + '-') || called > 0"
    # A variable such as DD_SERVICE holds a name to report under, and no address.
    - expr: "!variable.name.matches('(?i)SERVICE$') || variable.value.matches(':|[.]svc')"
    - let:
        declared: callee.spec.template.spec.containers.filter(c, size(c.ports) > 0)[0].ports.map(x, x.containerPort)
        in_address: "default(called, variable.value.startsWith('http://') ? 80 : variable.value.startsWith('https://') ? 443 : null)"
        served: 'default(in_address in declared, false) ? in_address : size(declared) == 1 ? declared[0] : null'
        offered: default(in_address, served)
explains: [service-reference-not-found, crash-loop, dns-lookup-failed]
impact: true
remediations:
  - summary: Create the Service.
    command: kubectl -n {{home}} expose deployment {{host}} --port={{offered|<port>}} --target-port={{served|<container-port>}}
    risk: safe
    when:
      expr: callee.kind == 'Deployment'
    if: it is a Deployment
  - summary: Create the Service.
    command: |
      kubectl -n {{home}} create -f - <<EOF
      apiVersion: v1
      kind: Service
      metadata: {name: {{host}}}
      spec:
        selector: $(kubectl -n {{home}} get statefulset {{host}} -o jsonpath='{.spec.selector.matchLabels}')
        ports: [{port: {{offered|<port>}}, targetPort: {{served|<container-port>}}}]
      EOF
    risk: safe
    when:
      expr: callee.kind == 'StatefulSet'
    if: it is a StatefulSet
  - summary: If an operator or chart should have made the Service, apply that again instead, and see why it did not.
    risk: safe
    url: https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
verify:
  - summary: The Service lists the addresses of its pods, and {{name}} connects.
    command: kubectl -n {{home}} get endpointslices -l kubernetes.io/service-name={{host}}
    otherwise: Run `awx-rca collect -n {{namespace}}`, and give the dump to awx-rca or to whoever helps you.
examples:
  match:
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop, labels: {app: cart}}
      spec: {containers: [{name: api, env: [{name: STOCK_ADDR, value: 'stock:7000'}]}]}
      status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: stock, namespace: shop}
      spec: {replicas: 1, template: {metadata: {labels: {app: stock}}, spec: {containers: [{name: api, ports: [{containerPort: 7000}]}]}}}
      status: {readyReplicas: 1}
      $ kubectl get services -n shop
      NAME        TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)    AGE
      orders-db   ClusterIP   10.43.0.8    <none>        5432/TCP   3h
  no_match:
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop, labels: {app: cart}}
      spec: {containers: [{name: api, env: [{name: STOCK_ADDR, value: 'stock:7000'}]}]}
      status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: stock, namespace: shop}
      spec: {replicas: 1, template: {metadata: {labels: {app: stock}}, spec: {containers: [{name: api, ports: [{containerPort: 7000}]}]}}}
      status: {readyReplicas: 1}
      $ kubectl get services -n shop
      NAME        TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)    AGE
      stock       ClusterIP   10.43.0.8    <none>        7000/TCP   3h
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop, labels: {app: cart}}
      spec: {containers: [{name: api, env: [{name: STOCK_ADDR, value: 'stock:7000'}]}]}
      status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: stock, namespace: shop}
      spec: {replicas: 1, template: {metadata: {labels: {app: stock}}, spec: {containers: [{name: api, ports: [{containerPort: 7000}]}]}}}
      status: {readyReplicas: 1}
