id: quota-kept-service-from-being-made
kind: cause
title: 'The Service {{host}} is missing, and ResourceQuota {{quota}} has no room for it ({{resource}}: {{used}} of {{hard}} used)'
cause: >-
  There is no Service {{host}}{{caller|}}. The namespace already has all the Services that its quota allows ({{hard}}), so the
  API server refuses another. It tells only whoever tried to create it. If the name is misspelt, or no
  manifest has that Service, the quota is not at fault.
when:
  all:
    - any:
        - all:
            - any:
                - signature: service-missing-for-workload
                - signature: service-reference-not-found
            - let:
                caller: "', which ' + name + ' calls through ' + variable.name"
        - all:
            - signature: called-service-missing
            - expr: host == wanted && nearest == null
        - all:
            - regex: 'Error from server \(NotFound\): services "(?P<host>[^"]+)" not found'
            - none:
                - object: Service
                  as: named
                  where: named.metadata.name == host
    - object: ResourceQuota
      as: quota
      each:
        resource: quota.status.hard
      where: >-
        resource in ['services', 'count/services'] && quantity(quota.status.used[resource]) >= quantity(quota.status.hard[resource])
        && default(home, quota.metadata.namespace) == quota.metadata.namespace
      quote: '{{resource}}: {{used}} of {{hard}} used'
    - let:
        used: quota.status.used[resource]
        hard: quota.status.hard[resource]
        enough: 2 * int(quantity(used)) + 5
explains: [called-service-missing, service-missing-for-workload, service-reference-not-found, crash-loop, dns-lookup-failed]
impact: true
remediations:
  - summary: Raise the quota.
    command: 'kubectl -n {{quota.metadata.namespace}} patch resourcequota {{quota}} --type=merge -p ''{"spec":{"hard":{"{{resource}}":"{{enough}}"}}}'''
    risk: safe
    url: https://kubernetes.io/docs/concepts/policy/resource-quotas/
  - summary: >-
      Once there is room, apply the manifest of the Service or its Helm release again; an operator retries by itself. If none
      has that name, correct the name where it is called.
    command: 'kubectl -n {{quota.metadata.namespace}} apply -f <manifest>'
    risk: safe
verify:
  - summary: The Service exists.
    command: kubectl -n {{quota.metadata.namespace}} get service {{host}}
    otherwise: Read the error that `kubectl apply` printed, and give it to awx-rca.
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
      ---
      apiVersion: v1
      kind: ResourceQuota
      metadata: {name: team, namespace: shop}
      status: {hard: {services: '1'}, used: {services: '1'}}
      $ kubectl get services -n shop
      NAME        TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)    AGE
      orders-db   ClusterIP   10.43.0.8    <none>        5432/TCP   3h
    - |
      Error from server (NotFound): services "stock" not found
      $ kubectl get services -n shop
      NAME        TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)    AGE
      orders-db   ClusterIP   10.43.0.8    <none>        5432/TCP   3h
      $ kubectl get resourcequota -n shop -o yaml
      apiVersion: v1
      kind: ResourceQuota
      metadata: {name: team, namespace: shop}
      status: {hard: {services: '1'}, used: {services: '1'}}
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
      ---
      apiVersion: v1
      kind: ResourceQuota
      metadata: {name: team, namespace: shop}
      status: {hard: {services: '5'}, used: {services: '1'}}
      $ kubectl get services -n shop
      NAME        TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)    AGE
      orders-db   ClusterIP   10.43.0.8    <none>        5432/TCP   3h
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop, labels: {app: cart}}
      spec: {containers: [{name: api, env: [{name: DB_ADDR, value: 'orders-db:5432'}]}]}
      status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
      ---
      apiVersion: v1
      kind: ResourceQuota
      metadata: {name: team, namespace: shop}
      status: {hard: {services: '1'}, used: {services: '1'}}
      $ kubectl get services -n shop
      NAME        TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)    AGE
      orders-db   ClusterIP   10.43.0.8    <none>        5432/TCP   3h
