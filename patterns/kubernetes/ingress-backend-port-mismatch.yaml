id: ingress-backend-port-mismatch
kind: cause
title: '{{kind}} {{name}} sends traffic to port {{wanted}}, which Service {{svc}} does not have'
cause: >-
  An Ingress backend must give the port or port name of the Service, and a Route its port name or the port number of the pods.
  This one matches none, so the controller finds no endpoints and answers 503 or 404.
when:
  any:
    - all:
        - use: ingress-path-to-a-service
        - let:
            wanted: string(default(path.backend.service.port.number, path.backend.service.port.name))
        - object: Service
          as: svc
          where: >-
            svc.metadata.name == path.backend.service.name && svc.spec.type != 'ExternalName' && size(svc.spec.ports) > 0
            && !svc.spec.ports.exists(s, wanted in [string(s.port), default(s.name, ''), default(string(s.targetPort), '')])
            && has(svc.apiVersion) && wanted != 'use-annotation' && !onlyRedirects(ingress)
    - all:
        - object: Route
          as: route
          where: has(route.spec.port.targetPort)
          quote: 'targetPort: {{route.spec.port.targetPort}}'
        - let:
            wanted: string(route.spec.port.targetPort)
        - object: Service
          as: svc
          where: >-
            svc.metadata.name == route.spec.to.name && !wanted.matches('^[0-9]+$') && has(svc.apiVersion)
            && size(svc.spec.ports) > 0 && !svc.spec.ports.exists(s, wanted in [default(s.name, ''), string(s.targetPort)])
explains: [service-no-endpoints]
impact: true
fill:
  - use: find-who-manages-it
  - all:
      - expr: size(svc.spec.ports) == 1
      - let:
          sole: svc.spec.ports[0]
remediations:
  - summary: >-
      The AWX operator points its Ingress at port 80 and its Route at the port named http, which its LoadBalancer Service does not
      have here. If the {{kind}} is to be the way in, make the Service a ClusterIP. Its load balancer and that address are given up.
    command: kubectl -n {{namespace}} patch awx {{awx_owner}} --type=merge -p '{"spec":{"service_type":"ClusterIP","loadbalancer_protocol":"http"}}'
    risk: disruptive
    when:
      expr: awx_owner != null && svc.spec.type == 'LoadBalancer' && wanted in ['80', 'http']
    if: the AWX operator manages it
  - summary: Use the port of the Service that serves this path.{{managed_note|}}
    command: kubectl -n {{namespace}} patch ingress {{ingress}} --type=json -p '[{"op":"replace","path":"/spec/rules/{{rule_index}}/http/paths/{{path_index}}/backend/service/port","value":{"number":{{sole.port|<service-port>}}}}]'
    risk: safe
    when:
      expr: kind == 'Ingress' && awx_owner == null
    if: it is an Ingress
  - summary: Use the name of a port of the Service.{{managed_note|}}
    command: kubectl -n {{namespace}} patch route {{route}} --type=merge -p '{"spec":{"port":{"targetPort":"{{sole.name|<port-name>}}"}}}'
    risk: safe
    when:
      expr: kind == 'Route' && awx_owner == null && (sole == null || default(sole.name, '') != '')
    if: it is a Route
  - summary: The Service has one port, without a name, so take the port out of the Route.{{managed_note|}}
    command: kubectl -n {{namespace}} patch route {{route}} --type=merge -p '{"spec":{"port":null}}'
    risk: safe
    when:
      expr: "kind == 'Route' && sole != null && default(sole.name, '') == ''"
    if: it is a Route
  - summary: If {{wanted}} is the port that is meant, add it to the Service {{svc}} instead.
    risk: safe
    url: https://kubernetes.io/docs/concepts/services-networking/ingress/
verify:
  - summary: A request for that host and path gets the answer of the application, and no 503 or 404 from the controller.
    otherwise: Read the log of the ingress controller, and give it to awx-rca or to whoever helps you.
examples:
  match:
    - |
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: cart, namespace: shop}
      spec:
        rules: [{http: {paths: [{path: /, backend: {service: {name: cart, port: {number: 443}}}}]}}]
      ---
      apiVersion: v1
      kind: Service
      metadata: {name: cart, namespace: shop}
      spec: {selector: {app: cart}, ports: [{port: 80, targetPort: 8080}]}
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
