id: rbac-finalizers-permission-missing
kind: cause
severity: error
confidence: confirmed
title: The operator lacks the RBAC permission to update finalizers, so it cannot create objects that it owns
cause: >-
  The OwnerReferencesPermissionEnforcement admission plugin, which OpenShift turns on, allows blockOwnerDeletion in an
  ownerReference only if the service account may update the owner's finalizers subresource. The operator's role has no such
  rule for its custom resource.
when:
  text: 'cannot set blockOwnerDeletion if an ownerReference refers to a resource you can'
explains: [reconcile-failed, playbook-failed, rbac-forbidden, pod-creation-refused]
fill:
  - use: account-of-the-pod
remediations:
  - summary: >-
      Let the account that creates the object update the finalizers of the owner. That is the kind in the ownerReference, such
      as the operator's custom resource, and not the object that the error names. For an owner of the core group, such as a
      pod, leave out the dot and the group.
    command: kubectl create clusterrole <operator>-finalizers --verb=update --resource=<owner-plural>.<owner-group>/finalizers --dry-run=client -o yaml | kubectl auth reconcile -f - && kubectl create clusterrolebinding <operator>-finalizers --clusterrole=<operator>-finalizers --user={{pod_account|system:serviceaccount:<its-namespace>:<service-account>}} --dry-run=client -o yaml | kubectl auth reconcile -f -
    risk: safe
    url: https://github.com/FairwindsOps/rbac-manager/issues/180
verify: reconcile-error-stops
examples:
  match:
    - 'services "web" is forbidden: cannot set blockOwnerDeletion if an ownerReference refers to a resource you can''t set finalizers on: , <nil>'
  no_match:
    - 'blockOwnerDeletion: true'
