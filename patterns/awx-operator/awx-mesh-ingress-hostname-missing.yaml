id: awx-mesh-ingress-hostname-missing
kind: cause
severity: error
confidence: likely
title: The AWXMeshIngress has no external_hostname
cause: >-
  Outside OpenShift the operator cannot work out the name under which remote nodes reach the mesh ingress, so external_hostname
  is required. With a Route it is optional, but operators 2.13.0 to 2.14.0 fail without it there too.
when:
  text: '''external_hostname'' is undefined'
  without: (?&not-an-operators-task)
  near: mesh_ingress|AWXMeshIngress|Apply Ingress resource|Create other resources|Add external receptor address
explains: [playbook-failed]
impact: true
fill:
  - use: awx-name-the-mesh-ingress
remediations:
  - summary: Set external_hostname to the DNS name that remote nodes will use.
    command: >-
      kubectl -n {{namespace}} patch awxmeshingress {{cr_name|<name>}} --type=merge -p '{"spec": {"external_hostname": "<dns-name>"}}'
    risk: safe
    url: https://github.com/ansible/awx-operator/blob/2.19.1/docs/user-guide/advanced-configuration/mesh-ingress.md
verify: awx-resource-reconciles
examples:
  match:
    - |
      TASK [Add external receptor address] ***
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'external_hostname' is undefined\n\nThe error appears to be in '/opt/ansible/roles/mesh_ingress/tasks/creation.yml': line 9, column 3"}
  no_match:
    - |
      TASK [Write the proxy configuration] ***
      fatal: [localhost]: FAILED! => {"msg": "'external_hostname' is undefined"}
    - |
      fatal: [web1]: FAILED! => {"msg": "'external_hostname' is undefined"}
    - |
      TASK [Greet] ***
      fatal: [localhost]: FAILED! => {"msg": "'hostname' is undefined"}
