id: awx-spec-value-unsupported
kind: cause
severity: error
confidence: confirmed
title: Field {{field}} of the {{resource_kind}} resource does not accept the value "{{given}}"
cause: >-
  The CRD allows only a fixed list of values here, and case matters. A common slip is to put NodePort or LoadBalancer in
  an AWX's ingress_type: since operator 0.10.0 they belong in service_type.
when:
  regex: 'spec\.(?P<field>\w+): Unsupported value: "(?P<given>[^"]*)"'
  near: '\b(?P<resource_kind>AWX(?:Backup|Restore|MeshIngress)?)(?:\.awx\.ansible\.com)? \W*[\w.-]+\W* is invalid'
  within: 8
impact: true
fill:
  - let: {service_type: "{'nodeport': 'NodePort', 'loadbalancer': 'LoadBalancer', 'clusterip': 'ClusterIP'}[given.lowerAscii()]"}
remediations:
  - summary: >-
      Write service_type: {{service_type}} in place of ingress_type: {{given}}.
    risk: safe
    if: the value is a type of Service
    when: {expr: "resource_kind == 'AWX' && field == 'ingress_type' && given.lowerAscii() in ['nodeport', 'loadbalancer', 'clusterip']"}
  - summary: Give {{field}} one of the supported values that the message lists, or leave it out, and apply the manifest again.
    command: kubectl apply -f <awx-manifest>
    risk: safe
    url: https://github.com/ansible/awx-operator/blob/2.19.1/docs/user-guide/network-and-tls-configuration.md
verify: command-succeeds
examples:
  match:
    - 'The AWX "main" is invalid: spec.ingress_type: Unsupported value: "NodePort": supported values: "none", "Ingress", "ingress", "Route", "route"'
    - 'The AWXMeshIngress "hop" is invalid: spec.ingress_type: Unsupported value: "LoadBalancer"'
  no_match:
    - |
      PersistentVolumeClaim "main-projects-claim" is invalid: spec.accessModes: Unsupported value: "RWX"
      {"level":"error","gvk":"awx.ansible.com/v1beta1, Kind=AWX","event_type":"runner_on_failed"}
    - 'The Service "a" is invalid: spec.type: Unsupported value: "nodeport"'
