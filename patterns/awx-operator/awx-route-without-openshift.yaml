id: awx-route-without-openshift
kind: cause
severity: error
confidence: likely
title: ingress_type is route, but this cluster has no OpenShift Route API
cause: >-
  Routes exist only on OpenShift. On any other cluster the operator cannot find route.openshift.io, so the Apply Resources task
  fails and AWX is not deployed.
when:
  any:
    - all:
        - use: awx-spec-route-has-no-api
        - let: {tasks: "['Apply Resources']"}
        - use: awx-quote-the-failed-task
    - all:
        - regex: Failed to find exact match for route\.openshift\.io/v1\.Route
          near: item=(?:networking/|tower_)?ingress|Apply Resources|roles/installer|Kind=AWX\b
        - unless:
            - use: awx-spec-route-has-no-api
            - {fact: platform, is: openshift}
explains: [awx-apply-ingress-failed, crd-not-installed]
scope: namespace
impact: true
fill:
  - use: awx-name-the-instance
remediations:
  - summary: Use an Ingress instead. It needs an ingress controller, and for HTTPS with your certificate, ingress_tls_secret.
    command: >-
      kubectl -n {{namespace}} patch awx {{awx_name}} --type=merge -p '{"spec": {"ingress_type": "ingress", "hostname": "{{a.spec.route_host|<dns-name>}}"}}'
    risk: safe
    url: https://github.com/ansible/awx-operator/blob/2.19.1/docs/user-guide/network-and-tls-configuration.md
  - use: awx-keep-the-change
verify: awx-reconciles
examples:
  match:
    - 'failed: [localhost] (item=networking/ingress) => {"msg": "Failed to find exact match for route.openshift.io/v1.Route by [kind, name, singularName, shortNames]"}'
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata: {name: main, namespace: tools}
      spec:
        ingress_type: Route
      status: {conditions: [{type: Failure, status: 'True'}]}
      ---
      apiVersion: apiregistration.k8s.io/v1
      kind: APIServiceList
      items:
        - {apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1.apps}}
  no_match:
    - |
      TASK [Publish the shop from AWX] ***
      fatal: [localhost]: FAILED! => {"msg": "Failed to find exact match for route.openshift.io/v1.Route by [kind, name, singularName, shortNames]"}
    - 'Cache miss: route.openshift.io/v1, Kind=Route, tools/main'
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata: {name: main, namespace: tools}
      spec:
        ingress_type: Route
      status: {conditions: [{type: Failure, status: 'True'}]}
