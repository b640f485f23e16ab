id: awx-operator-install-needs-cluster-admin
kind: cause
severity: error
confidence: confirmed
title: Your account lacks rights on the cluster-wide objects of the AWX operator
cause: >-
  The operator runs in one namespace, but installing it also creates CRDs and ClusterRoles. An account with rights on a
  namespace or project only is forbidden to do that, so the install stops half-way.
when:
  regex:
    - customresourcedefinitions\.apiextensions\.k8s\.io "awx\w*\.awx\.ansible\.com" is forbidden
    - clusterrole(?:binding)?s\.rbac\.authorization\.k8s\.io "awx-operator[\w-]*" is forbidden
  with: cannot \w+ |attempting to grant
  without: system:serviceaccount|system:anonymous
explains: [rbac-forbidden]
impact: true
remediations:
  - summary: Have a cluster administrator run the whole command. Once the CRDs exist, an install still has to read and patch them.
    risk: safe
    url: https://github.com/ansible/awx-operator/issues/591
verify:
  - summary: Run by the administrator, the command ends without this error.
    otherwise: Give that command and its whole new output to awx-rca or to whoever helps you.
examples:
  match:
    - 'customresourcedefinitions.apiextensions.k8s.io "awxs.awx.ansible.com" is forbidden: User "dana" cannot get resource "customresourcedefinitions" in API group "apiextensions.k8s.io" at the cluster scope'
    - 'clusterroles.rbac.authorization.k8s.io "awx-operator-proxy-role" is forbidden: User "dana" cannot get resource "clusterroles" in API group "rbac.authorization.k8s.io" at the cluster scope'
  no_match:
    - |
      customresourcedefinitions.apiextensions.k8s.io "awxs.awx.ansible.com" is forbidden: User "system:anonymous" cannot get resource "customresourcedefinitions" in API group "apiextensions.k8s.io" at the cluster scope
    - customresourcedefinition.apiextensions.k8s.io/awxs.awx.ansible.com created
