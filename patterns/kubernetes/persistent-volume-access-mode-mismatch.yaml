id: persistent-volume-access-mode-mismatch
kind: cause
title: 'PersistentVolume {{v}} lacks the access mode that the claim {{claim|for it}} asks for'
cause: >-
  The claim asks for {{claim.spec.accessModes|another access mode}} and the volume offers {{v.spec.accessModes|others}}{{because|}}.
  A volume must list every access mode of the claim, so the two do not bind.
when:
  any:
    - all:
        - use: claim-is-pending
        - object: PersistentVolume
          as: v
          where: >-
            v.status.phase == 'Available' && sameStorageClass(v, claim)
            && !claim.spec.accessModes.all(m, m in v.spec.accessModes) && mayTake(claim, v)
            && (!default(has(claim.spec.selector), false) || namesItsVolume(claim) || selects(claim.spec.selector, v.metadata.labels))
          quote: 'accessModes: {{v.spec.accessModes}}'
        - use: nothing-can-serve-the-claim
        - expr: '!isKeptForAnother(v, claim)'
        - let:
            # ReadWriteOncePod may not stand beside another mode.
            mode: >-
              'ReadWriteOncePod' in claim.spec.accessModes + v.spec.accessModes
              || size(claim.spec.accessModes.filter(m, !(m in v.spec.accessModes))) > 1
              ? '' : claim.spec.accessModes.filter(m, !(m in v.spec.accessModes))[0]
    - all:
        - use: claim-is-pending
        - expr: '!showsItsRequest(claim)'
        - object: PersistentVolume
          as: v
          where: isFreeFor(v, claim) && v.spec.accessModes == ['ReadOnlyMany'] && mayTake(claim, v)
          quote: 'accessModes: {{v.spec.accessModes}}'
        - use: binding-has-failed
        - object: Pod
          as: writer
          same: related
          each:
            volume: writer.spec.volumes
          where: >-
            volume.persistentVolumeClaim.claimName == claim.metadata.name
            && writer.spec.containers.exists(c, c.volumeMounts.exists(m, m.name == volume.name && m.readOnly != true))
          quote: 'mounts {{claim}} for writing'
        - use: nothing-can-serve-the-claim
        - unless:
            - object: PersistentVolume
              as: writable
              where: isFreeFor(writable, claim) && writable.spec.accessModes != ['ReadOnlyMany']
        - let:
            because: "' alone, while ' + writer.metadata.name + ' mounts the claim for writing'"
    - all:
        - regex: 'Cannot bind to requested volume "(?P<v>[^"]+)": incompatible accessMode'
        - use: name-the-claim
cleared_by:
  use: claim-is-bound
explains: [claim-pending, no-matching-persistent-volume, no-default-storageclass, storageclass-not-found, persistent-volume-does-not-fit]
impact: true
remediations:
  - summary: >-
      If this volume is the one meant and its storage supports it, add the mode. A disk or a directory of one node cannot be
      shared between nodes.
    command: 'kubectl patch pv {{v}} --type=json -p ''[{"op":"add","path":"/spec/accessModes/-","value":"{{mode}}"}]'''
    risk: safe
    when:
      expr: default(mode, '') != ''
    if: one mode is missing
  - summary: >-
      If this volume is the one meant and its storage supports them, give it the modes of the claim. A disk or a directory of
      one node cannot be shared between nodes.
    command: |
      kubectl patch pv {{v}} -p "{\"spec\":{\"accessModes\":$(kubectl -n {{namespace}} get pvc {{claim}} -o jsonpath='{.spec.accessModes}')}}"
    risk: safe
    when:
      expr: default(mode, '') == ''
    if: adding one mode is not enough
  - summary: If the storage cannot offer that, delete the Pending claim and create it again with a mode that the volume has.
    risk: safe
    url: 'https://kubernetes.io/docs/concepts/storage/persistent-volumes/#access-modes'
verify: the-claim-binds
examples:
  match:
    - |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data, namespace: shop}
      spec: {storageClassName: manual, accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}}
      status: {phase: Pending}
      ---
      apiVersion: v1
      kind: PersistentVolume
      metadata: {name: disk1}
      spec: {storageClassName: manual, accessModes: [ReadOnlyMany], capacity: {storage: 8Gi}}
      status: {phase: Available}
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop}
      spec:
        containers: [{name: api, volumeMounts: [{name: store, mountPath: /data}]}]
        volumes: [{name: store, persistentVolumeClaim: {claimName: data}}]
      status: {phase: Pending}
      $ kubectl get pvc -n shop
      NAME   STATUS    VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   AGE
      data   Pending                                      manual         9m
      $ kubectl get pv
      NAME      CAPACITY   ACCESS MODES   RECLAIM POLICY   STATUS      CLAIM        STORAGECLASS   AGE
      data-pv   2Gi        ROX            Retain           Available                manual         9m
      $ kubectl get events -n shop
      LAST SEEN   TYPE      REASON               OBJECT                       MESSAGE
      40s         Warning   ProvisioningFailed   persistentvolumeclaim/data   storageclass.storage.k8s.io "manual" not found
    - 'Warning  VolumeMismatch  40s  persistentvolume-controller  Cannot bind to requested volume "disk1": incompatible accessMode'
  no_match:
    - |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data, namespace: shop}
      spec: {storageClassName: manual, accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}}
      status: {phase: Pending}
      ---
      apiVersion: v1
      kind: PersistentVolume
      metadata: {name: disk1}
      spec: {storageClassName: manual, accessModes: [ReadWriteOnce], capacity: {storage: 8Gi}}
      status: {phase: Available}
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop}
      spec:
        containers: [{name: api, volumeMounts: [{name: store, mountPath: /data, readOnly: true}]}]
        volumes: [{name: store, persistentVolumeClaim: {claimName: data}}]
      status: {phase: Pending}
      $ kubectl get pvc -n shop
      NAME   STATUS    VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   AGE
      data   Pending                                      manual         9m
      $ kubectl get pv
      NAME      CAPACITY   ACCESS MODES   RECLAIM POLICY   STATUS      CLAIM        STORAGECLASS   AGE
      data-pv   2Gi        ROX            Retain           Available                manual         9m
      $ kubectl get events -n shop
      LAST SEEN   TYPE      REASON               OBJECT                       MESSAGE
      40s         Warning   ProvisioningFailed   persistentvolumeclaim/data   storageclass.storage.k8s.io "manual" not found
