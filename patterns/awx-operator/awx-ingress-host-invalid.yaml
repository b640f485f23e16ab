id: awx-ingress-host-invalid
kind: cause
severity: error
confidence: confirmed
title: '{{field|The hostname}} {{given|of AWX}} is not a valid host for an Ingress or Route'
cause: >-
  An Ingress host must be a lower-case DNS name, without scheme, port or path, and cannot be an IP address. With
  ingress_tls_secret set it cannot be empty either. The API server refuses the Ingress, so the operator stops before it deploys
  AWX.
when:
  any:
    - use: awx-spec-host-is-invalid
    - all:
        - regex: 'is invalid: \[?spec\.(?:rules\[\d+\]\.host|tls\[\d+\]\.hosts(?:\[\d+\])?): Invalid value'
          near: item=(?:networking/)?ingress|awx[\w-]*-ingress
          with: Failed to \w+ object
          without: (?&awx-applied-by-hand)|mesh-ingress
        - expr: default(kind, '') != 'AWXMeshIngress'
        - use: awx-task-applies-objects
        - unless:
            - use: awx-spec-host-is-invalid
explains: [awx-apply-ingress-failed, manifest-name-invalid]
scope: namespace
impact: true
fill:
  - use: awx-name-the-instance
remediations:
  - summary: Set a plain DNS name. Where the spec has ingress_hosts, the operator reads that list and not hostname.
    command: >-
      kubectl -n {{namespace}} patch awx {{awx_name}} --type=json -p '[{"op": "add", "path": "{{pointer|/spec/hostname}}", "value": "{{better|<dns-name>}}"}]'
    risk: safe
    url: https://github.com/ansible/awx-operator/blob/2.19.1/docs/user-guide/network-and-tls-configuration.md
  - use: awx-keep-the-change
verify: awx-reconciles
examples:
  match:
    - 'failed: [localhost] (item=networking/ingress) => {"msg": "Failed to apply object: Ingress.extensions main-ingress is invalid: spec.rules[0].host: Invalid value: 192.0.2.7: must be a DNS name, not an IP address"}'
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata: {name: main, namespace: tools}
      spec:
        ingress_type: ingress
        ingress_hosts:
        - hostname: a.example.org
        - hostname: https://b.example.org/
      status: {conditions: [{type: Failure, status: 'True'}]}
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata: {name: main, namespace: tools}
      spec:
        ingress_type: ingress
        ingress_tls_secret: web-tls
      status: {conditions: [{type: Failure, status: 'True'}]}
  no_match:
    - |
      apiVersion: awx.ansible.com/v1alpha1
      kind: AWXMeshIngress
      metadata: {name: awx-hop-ingress, namespace: tools}
      status:
        conditions:
        - type: Failure
          status: 'True'
          message: 'Failed to apply object: Ingress.extensions "awx-hop-ingress" is invalid: spec.rules[0].host: Invalid value: "192.0.2.7"'
    - 'Error: Ingress.networking.k8s.io "awx-ingress" is invalid: spec.rules[0].host: Invalid value: "192.0.2.7"'
    - |
      TASK [Apply Ingress resource] ***
      fatal: [localhost]: FAILED! => {"msg": "Failed to apply object: Ingress.extensions awx-mesh-ingress is invalid: spec.rules[0].host: Invalid value: 192.0.2.7: must be a DNS name, not an IP address"}
    - |
      The Ingress "awx-ingress" is invalid: spec.rules[0].host: Invalid value: "192.0.2.7": must be a DNS name, not an IP address
    - 'The Ingress "shop" is invalid: spec.rules[0].host: Invalid value: "Shop"'
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata: {name: main, namespace: tools}
      spec:
        ingress_type: ingress
        hostname: a.example.org
      status: {conditions: [{type: Failure, status: 'True'}]}
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata: {name: main, namespace: tools}
      spec:
        ingress_type: ingress
        hostname: REDACTED
