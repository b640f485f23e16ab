id: claim-spec-immutable
kind: cause
severity: error
confidence: confirmed
title: The PersistentVolumeClaim {{claim|in the manifest}} cannot be changed in that way
cause: >-
  Once a claim is Bound, its requested size may grow, and little else may change. The manifest alters the storage class, access
  mode or volume name, resizes a claim that is still Pending, or asks for less than the claim has, often because the claim was
  enlarged by hand and the values were not.
when:
  regex:
    - '(?:PersistentVolumeClaim \W*(?P<claim>[\w.-]+)\W* is invalid: .{0,30})?(?:spec is immutable after creation except resources|is immutable after creation except resources\.requests)'
    - '(?:PersistentVolumeClaim \W*(?P<claim>[\w.-]+)\W* is invalid: .{0,30})?requests\.storage: Forbidden: field can not be less than'
confirm:
  - summary: Read the class, access modes, volume and size that the claim has.
    command: kubectl -n {{namespace}} get pvc {{claim}} -o yaml
explains: [playbook-failed, reconcile-failed, helm-release-failed]
impact: true
remediations:
  - summary: >-
      Make the manifest, values or custom resource match the existing claim. Do not use kubectl replace or helm upgrade --force:
      they send it without the volumeName that the cluster filled in.
    risk: safe
    url: https://kubernetes.io/docs/concepts/storage/persistent-volumes/
  - summary: If the claim is still Pending, and so empty, delete it and apply again. The first line stops this otherwise.
    command: |
      kubectl -n {{namespace}} get pvc {{claim}} -o jsonpath='{.status.phase}' | grep -qx Pending &&
        kubectl -n {{namespace}} delete pvc {{claim}}
    risk: disruptive
  - summary: >-
      To give a Bound claim another class or mode, or a smaller size, create a claim under a new name and copy the data.
      Deleting the old claim can delete its data.
    risk: disruptive
verify: object-is-accepted
examples:
  match:
    - 'The PersistentVolumeClaim "projects" is invalid: spec: Forbidden: spec is immutable after creation except resources.requests for bound claims'
    - 'The PersistentVolumeClaim "projects" is invalid: spec.resources.requests.storage: Forbidden: field can not be less than previous value'
  no_match:
    - persistentvolumeclaim/projects unchanged
