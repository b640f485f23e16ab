id: awx-mesh-ingress-instance-not-found
kind: cause
severity: error
confidence: confirmed
title: 'deployment_name of the AWXMeshIngress matches no AWX resource: {{instance}} was not found'
cause: >-
  A mesh ingress must be in the same namespace as the AWX resource that it serves, and name it in deployment_name.
when:
  regex: AWX instance (?P<instance>[a-z0-9][a-z0-9.-]*) does not exist in the same namespace
confirm:
  - summary: List the AWX resources.
    command: kubectl get awx -A
explains: [playbook-failed]
impact: true
fill:
  - use: awx-name-the-mesh-ingress
remediations:
  - summary: Put the name of the AWX resource in deployment_name. If that is in another namespace, create the AWXMeshIngress there.
    command: >-
      kubectl -n {{namespace}} patch awxmeshingress {{cr_name|<name>}} --type=merge -p '{"spec": {"deployment_name": "{{awx_name}}"}}'
    risk: safe
    url: https://github.com/ansible/awx-operator/blob/2.19.1/docs/user-guide/advanced-configuration/mesh-ingress.md
verify: awx-resource-reconciles
examples:
  match:
    - |
      TASK [Fail if awx_deployment does not exist in the same namespace] ***
      fatal: [localhost]: FAILED! => {"msg": "AWX instance main does not exist in the same namespace as the AWXMeshIngress instance."}
  no_match:
    - 'msg: "AWX instance {{ deployment_name }} does not exist in the same namespace"'
