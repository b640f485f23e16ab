id: claim-resize-refused
kind: cause
confidence: confirmed
title: The PersistentVolumeClaim cannot be resized as asked
cause: >-
  A claim can grow only if it has a StorageClass that exists and sets allowVolumeExpansion: true. This one has none, or its
  class does not allow that, so the API server rejects the new size.
when:
  text: only dynamically provisioned pvc can be resized
  with: '^(?:.*persistentvolumeclaims "(?P<resized>[^"]+)")?'
explains: [playbook-failed, reconcile-failed, helm-release-failed]
impact: true
remediations:
  - summary: >-
      If the driver of its class can grow volumes, allow that. Do not do so for local-path, NFS directories or volumes made by
      hand: the size is then accepted, nothing grows, and it is hard to take back.
    command: kubectl patch storageclass "$(kubectl -n {{namespace}} get pvc {{resized|<claim>}} -o jsonpath='{.spec.storageClassName}')" -p '{"allowVolumeExpansion":true}'
    risk: safe
  - summary: >-
      If it cannot be resized, put the old size back where the claim is defined. For another size, make a new claim and copy the
      data over.
    risk: safe
    url: 'https://kubernetes.io/docs/concepts/storage/persistent-volumes/#expanding-persistent-volumes-claims'
verify:
  - summary: Apply the claim again. It is accepted, and with a larger size CAPACITY follows once the driver has grown the volume.
    command: kubectl -n {{namespace}} get pvc {{resized|<claim>}}
    otherwise: '`kubectl -n {{namespace}} describe pvc {{resized|<claim>}}` shows what the resize waits for.'
examples:
  match:
    - 'persistentvolumeclaims "data" is forbidden: only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize'
  no_match:
    - persistentvolumeclaim/data patched
