id: ingress-backend-not-found
kind: cause
title: '{{front_kind|An Ingress}} sends traffic to the Service {{service}}, which does not exist{{or_else|}}'
cause: >-
  The backend of an Ingress or Route must be a Service in the same namespace. Without it the controller answers 503 or
  404.{{other_reasons|}}
when:
  any:
    - regex: '<error: services "(?P<service>[^"]+)" not found>'
      without: default-http-backend|:use-annotation
    - all:
        - any:
            - regex: '<error: endpoints "(?P<service>[^"]+)" not found>'
              without: default-http-backend|:use-annotation
            - regex: 'Error obtaining Endpoints for Service "(?P<namespace>[^"/]+)/(?P<service>[^"]+)": no object matching key'
              min_count: 3
        - let:
            or_else: "' or has no endpoints'"
            other_reasons: >-
              ' A Service that does exist gets this message if it has no selector. For one of the type ExternalName, kubectl prints it
              though nothing is wrong.'
    - all:
        - any:
            - all:
                - use: ingress-path-to-a-service
                - expr: default(path.backend.service.port.name, '') != 'use-annotation' && !onlyRedirects(ingress)
                - let:
                    front_kind: "'Ingress ' + ingress.metadata.name"
                    service: path.backend.service.name
            - all:
                - object: Route
                  as: route
                  where: route.spec.to.kind == 'Service' && default(route.spec.to.weight, 100) != 0
                  quote: 'to: {{route.spec.to.name}}'
                - let:
                    front_kind: "'Route ' + route.metadata.name"
                    service: route.spec.to.name
        - object: Service
          as: known
        - none:
            - object: Service
              as: named
              where: named.metadata.name == service
confirm:
  - summary: See which Services there are.
    command: kubectl -n {{namespace}} get services
cleared_by:
  object: Service
  as: live
  same: cluster
  where: live.metadata.name == service && default(live.metadata.namespace == namespace, true)
explains: [service-no-endpoints]
impact: true
fill:
  - all:
      - expr: kind in ['Ingress', 'Route']
      - use: find-who-manages-it
  - let:
      meant: nearestService(service, namespace)
  - all:
      - expr: kind in ['Ingress', 'Route']
      - let:
          front: kind.lowerAscii() + '/' + name
remediations:
  - summary: >-
      The AWX operator makes this Service itself. Read its log for why it could not, such as a node port that is taken, and correct
      that in the AWX resource {{awx_owner}}.
    risk: safe
    when:
      expr: awx_owner != null
    if: the AWX operator manages it
  - summary: Point the Ingress at the Service that is meant.{{managed_note|}}
    command: kubectl -n {{namespace}} patch ingress {{ingress}} --type=json -p '[{"op":"replace","path":"/spec/rules/{{rule_index}}/http/paths/{{path_index}}/backend/service/name","value":"{{meant|<existing-service>}}"}]'
    risk: safe
    when:
      expr: path != null && awx_owner == null
    if: it is an Ingress
  - summary: Point the Route at the Service that is meant.{{managed_note|}}
    command: kubectl -n {{namespace}} patch route {{route}} --type=merge -p '{"spec":{"to":{"name":"{{meant|<existing-service>}}"}}}'
    risk: safe
    when:
      expr: route != null && awx_owner == null
    if: it is a Route
  - summary: >-
      If {{service}} is the right name and no chart or operator is to make that Service, create it in the same namespace. A wrong
      name is corrected in the backend.
    command: kubectl -n {{namespace}} expose deployment <deployment> --name={{service}} --port=<backend-port> --target-port=<container-port>
    risk: safe
    url: https://kubernetes.io/docs/concepts/services-networking/ingress/
  - summary: >-
      If the Service exists and has no selector, give it one, or an EndpointSlice with the label
      kubernetes.io/service-name={{service}}.
    risk: safe
    when:
      expr: or_else != null
    if: only a message shows the fault
verify:
  - summary: The backends are listed with addresses and no error, and the host answers.
    command: kubectl -n {{namespace}} describe {{front|ingress}}
    otherwise: Read the log of the ingress controller, and give it to awx-rca or to whoever helps you.
examples:
  match:
    - |
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: cart, namespace: shop}
      spec:
        rules: [{http: {paths: [{path: /, backend: {service: {name: carts, port: {number: 80}}}}]}}]
      $ kubectl get services -n shop
      NAME        TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      cart        ClusterIP   10.43.0.8    <none>        80/TCP    3h
    - '  cart.example.com   /   carts:80 (<error: services "carts" not found>)'
    - |
      W0301 10:00:00.000000       7 controller.go:1108] Error obtaining Endpoints for Service "shop/carts": no object matching key "shop/carts" in local store
      W0301 10:00:01.000000       7 controller.go:1108] Error obtaining Endpoints for Service "shop/carts": no object matching key "shop/carts" in local store
      W0301 10:00:02.000000       7 controller.go:1108] Error obtaining Endpoints for Service "shop/carts": no object matching key "shop/carts" in local store
    - |
      cart.example.com   /   carts:80 (<error: endpoints "carts" not found>)
  no_match:
    - |
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: cart, namespace: shop}
      spec:
        rules: [{http: {paths: [{path: /, backend: {service: {name: cart, port: {number: 80}}}}]}}]
      ---
      apiVersion: v1
      kind: Service
      metadata: {name: cart, namespace: shop}
      spec: {selector: {app: cart}, ports: [{port: 80, targetPort: 8080}]}
    - |
        cart.example.com   /   to-https:use-annotation (<error: endpoints "to-https" not found>)
    - |
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: old, namespace: shop, annotations: {nginx.ingress.kubernetes.io/permanent-redirect: 'https://cart.example.com'}}
      spec:
        rules: [{http: {paths: [{path: /, backend: {service: {name: unused, port: {number: 80}}}}]}}]
      $ kubectl get services -n shop
      NAME        TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      cart        ClusterIP   10.43.0.8    <none>        80/TCP    3h
