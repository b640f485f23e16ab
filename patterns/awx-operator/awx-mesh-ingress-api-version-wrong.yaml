id: awx-mesh-ingress-api-version-wrong
kind: cause
severity: error
confidence: likely
title: ingress_api_version of the AWXMeshIngress does not offer IngressRouteTCP
cause: >-
  IngressRouteTCP is a Traefik resource. Its API group is traefik.io in current Traefik and traefik.containo.us in older
  releases, and ingress_api_version has to name the one that the cluster serves. Its default, networking.k8s.io/v1, is neither.
when:
  all:
    - regex: Failed to find exact match for (?P<asked>\S+)\.IngressRouteTCP
    - expr: default(task, 'Apply Ingress resource') == 'Apply Ingress resource'
confirm:
  - summary: See which version serves IngressRouteTCP.
    command: kubectl api-resources | grep -i ingressroutetcp
explains: [playbook-failed, crd-not-installed]
impact: true
fill:
  - use: awx-name-the-mesh-ingress
  - let: {other: "{'traefik.io/v1alpha1': 'traefik.containo.us/v1alpha1', 'traefik.containo.us/v1alpha1': 'traefik.io/v1alpha1'}[asked]"}
remediations:
  - summary: Set ingress_api_version to the one that the cluster serves. If it serves none, install Traefik first.
    command: >-
      kubectl -n {{namespace}} patch awxmeshingress {{cr_name|<name>}} --type=merge -p '{"spec": {"ingress_api_version": "{{other|<served-version>}}"}}'
    risk: safe
    url: https://github.com/ansible/awx-operator/blob/2.19.1/docs/user-guide/advanced-configuration/mesh-ingress.md
verify: awx-resource-reconciles
examples:
  match:
    - |
      TASK [Apply Ingress resource] ***
      fatal: [localhost]: FAILED! => {"msg": "Failed to find exact match for traefik.containo.us/v1alpha1.IngressRouteTCP by [kind, name, singularName, shortNames]"}
  no_match:
    - |
      TASK [Expose the broker] ***
      fatal: [localhost]: FAILED! => {"msg": "Failed to find exact match for traefik.io/v1alpha1.IngressRouteTCP by [kind, name, singularName, shortNames]"}
    - ingressroutetcp.traefik.io/mesh created
