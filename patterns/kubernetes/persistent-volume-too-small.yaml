id: persistent-volume-too-small
kind: cause
title: 'PersistentVolume {{v}} is too small for the claim {{claim|that wants it}}'
cause: >-
  The claim requests {{claim.spec.resources.requests.storage|more storage}}, and the volume offers
  {{v.spec.capacity.storage|less}}. A claim binds only to a volume of at least the size that it requests, so it stays Pending.
when:
  any:
    - all:
        - use: claim-is-pending
        - object: PersistentVolume
          as: v
          where: >-
            v.status.phase == 'Available' && sameStorageClass(v, claim)
            && quantity(v.spec.capacity.storage) < quantity(claim.spec.resources.requests.storage) && mayTake(claim, v)
          quote: 'capacity: {{v.spec.capacity.storage}}'
        - use: nothing-can-serve-the-claim
        - expr: '!isKeptForAnother(v, claim)'
    - all:
        - regex: 'Cannot bind to requested volume "(?P<v>[^"]+)": requested PV is too small'
        - use: name-the-claim
cleared_by:
  use: claim-is-bound
explains: [claim-pending, no-matching-persistent-volume, no-default-storageclass, storageclass-not-found]
impact: true
remediations:
  - summary: >-
      If this volume is the one meant and the storage behind it has the room, declare the larger capacity. The claim then gets
      it, with any data on it.
    command: 'kubectl patch pv {{v}} -p ''{"spec":{"capacity":{"storage":"{{claim.spec.resources.requests.storage|<size>}}"}}}'''
    risk: safe
    url: https://kubernetes.io/docs/concepts/storage/persistent-volumes/
  - summary: If that volume will not do, create one that is large enough, or create the claim again with a smaller request.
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
      spec: {storageClassName: manual, accessModes: [ReadWriteOnce], capacity: {storage: 2Gi}}
      status: {phase: Available}
    - 'Warning  VolumeMismatch  40s  persistentvolume-controller  Cannot bind to requested volume "disk1": requested PV is too small'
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
      spec: {storageClassName: manual, volumeMode: Filesystem, accessModes: [ReadWriteOnce], capacity: {storage: 2Gi}}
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
      spec: {storageClassName: manual, accessModes: [ReadWriteOnce], capacity: {storage: 8Gi}}
      status: {phase: Available}
