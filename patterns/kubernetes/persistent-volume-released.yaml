id: persistent-volume-released
kind: cause
title: 'PersistentVolume {{v}} is Released, so the new claim {{claim}} cannot bind to it'
cause: >-
  The earlier claim was deleted and the Retain policy kept the volume. Its claimRef still holds the UID of that claim, which
  stops any other from binding, even one with the same name.
when:
  all:
    - use: claim-is-pending
    # Of several, such as those of a StatefulSet, the one that a claim of this name had.
    - any:
        - object: PersistentVolume
          as: v
          where: v.spec.claimRef.name == claim.metadata.name && !isKeptForAnother(v, claim) && isReleasedAndFits(v, claim)
          quote: 'Released, claimRef: {{v.spec.claimRef.name}}'
        - all:
            - unless:
                - object: PersistentVolume
                  as: own
                  where: own.spec.claimRef.name == claim.metadata.name && !isKeptForAnother(own, claim) && isReleasedAndFits(own, claim)
            - object: PersistentVolume
              as: v
              where: isReleasedAndFits(v, claim)
              quote: 'Released, claimRef: {{v.spec.claimRef.name}}'
    - use: nothing-can-serve-the-claim
cleared_by:
  use: claim-is-bound
explains: [claim-pending, no-matching-persistent-volume, no-default-storageclass, storageclass-not-found, persistent-volume-already-bound]
impact: true
fill:
  - let:
      earlier: default(v.spec.claimRef.namespace + '/', '') + v.spec.claimRef.name
remediations:
  - summary: >-
      If the new claim should get the data that the earlier one ({{earlier|see the claimRef}}) left, hand the volume to it. Its pod
      can then read and change that data.
    command: kubectl patch pv {{v}} -p '{"spec":{"claimRef":{"namespace":"{{namespace}}","name":"{{claim}}","uid":null,"resourceVersion":null}}}'
    risk: disruptive
    url: 'https://kubernetes.io/docs/concepts/storage/persistent-volumes/#retain'
  - summary: If it should start empty, create another volume for it, on storage of its own.
    risk: safe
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
      spec: {storageClassName: manual, accessModes: [ReadWriteOnce], capacity: {storage: 8Gi}, claimRef: {name: data, namespace: shop, uid: a1}}
      status: {phase: Released}
  no_match:
    - |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data, namespace: shop}
      spec: {storageClassName: manual, volumeMode: Filesystem, accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}, selector: {matchLabels: {tier: gold}}}
      status: {phase: Pending}
      ---
      apiVersion: v1
      kind: PersistentVolume
      metadata: {name: scans}
      spec: {storageClassName: manual, volumeMode: Filesystem, accessModes: [ReadWriteOnce], capacity: {storage: 8Gi}, claimRef: {name: scans, namespace: hr, uid: a}}
      status: {phase: Released}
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
      kind: PersistentVolumeClaim
      metadata: {name: data, namespace: shop}
      spec: {storageClassName: manual, accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}}
      status: {phase: Pending}
      ---
      apiVersion: v1
      kind: PersistentVolume
      metadata: {name: disk1}
      spec: {storageClassName: manual, accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, claimRef: {name: logs, namespace: shop, uid: a1}}
      status: {phase: Released}
