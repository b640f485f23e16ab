id: persistent-volume-already-bound
kind: cause
title: 'PersistentVolume {{v|named by the claim}} already belongs to another claim{{holder|}}'
cause: >-
  A PersistentVolume serves exactly one PersistentVolumeClaim. The claimRef of this one points at
  {{owner|a different claim, live or deleted}}. The claim {{claim|in the input}} {{need|names it in volumeName}}, so it stays Pending.
when:
  any:
    - all:
        - use: claim-is-pending
        - use: guess-the-volume-name
        - any:
            - object: PersistentVolume
              as: v
              where: >-
                v.metadata.name in names && v.status.phase in ['Bound', 'Available'] && isKeptForAnother(v, claim)
                && mayTake(claim, v) && (namesItsVolume(claim) || sameStorageClass(v, claim))
              quote: '{{v.status.phase}}, claimRef: {{v.spec.claimRef.name}}'
            # The only volume of its class.
            - all:
                - expr: '!namesItsVolume(claim)'
                - maybe:
                    object: PersistentVolume
                    as: v
                    where: sameStorageClass(v, claim)
                    quote: '{{v.status.phase}}, claimRef: {{v.spec.claimRef.name}}'
                - expr: >-
                    v.status.phase in ['Bound', 'Available'] && isKeptForAnother(v, claim) && !v.metadata.name.startsWith('pvc-')
                    && (size(claim.spec.storageClassName) > 0 || v.spec.claimRef.namespace == claim.metadata.namespace)
                - unless:
                    - object: PersistentVolume
                      as: second
                      where: sameStorageClass(second, claim) && second.metadata.name != v.metadata.name
        - any:
            - expr: namesItsVolume(claim)
            - all:
                - use: binding-has-failed
                - unless:
                    - object: PersistentVolume
                      as: free
                      where: isFreeFor(free, claim)
        - use: nothing-can-serve-the-claim
        - let:
            owner: default(v.spec.claimRef.namespace + '/', '') + v.spec.claimRef.name
            holder: "', ' + owner"
            need: "namesItsVolume(claim) ? 'names it in volumeName' : 'finds no other volume, and nothing provisions one'"
    - all:
        - regex: volume "(?P<v>[^"]+)" already bound to a different claim
        - use: name-the-claim
confirm:
  - summary: See which claim has the volume. Its phase is Released if that claim was deleted, and Bound if it still exists.
    command: kubectl get pv {{v}} -o yaml
cleared_by:
  use: claim-is-bound
explains: [claim-pending, no-matching-persistent-volume, no-default-storageclass, storageclass-not-found]
impact: true
remediations:
  - summary: >-
      Create a second volume for this claim, on storage of its own. If the claim names the first in volumeName, which cannot be
      changed, create the claim again too.
    risk: safe
    url: 'https://kubernetes.io/docs/concepts/storage/persistent-volumes/#retain'
  - summary: If the pod is meant to use the data on that volume, set its claimName to {{v.spec.claimRef.name|the other claim}}.
    risk: disruptive
    when:
      # The members of a StatefulSet must not share their data.
      expr: >-
        v.status.phase == 'Bound' && v.spec.claimRef.namespace == claim.metadata.namespace && !claim.metadata.name.matches('-[0-9]+$')
    if: both claims are in one namespace
  - summary: >-
      If the other claim no longer exists and its data is meant for this one, hand the volume over. The first line stops this
      while the volume is Bound, since the other claim would lose it.
    command: |
      kubectl get pv {{v}} -o jsonpath='{.status.phase}' | grep -qxE 'Released|Available' &&
        kubectl patch pv {{v}} -p '{"spec":{"claimRef":{"namespace":"{{namespace}}","name":"{{claim}}","uid":null,"resourceVersion":null}}}'
    risk: disruptive
    when:
      expr: v.status.phase != 'Bound'
    if: the volume is not Bound
verify: the-claim-binds
examples:
  match:
    - Warning  FailedBinding  40s  persistentvolume-controller  volume "disk1" already bound to a different claim.
    - |
      $ kubectl get pvc -n shop
      NAME   STATUS    VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   AGE
      data   Pending                                      manual         9m
      $ kubectl get pv
      NAME      CAPACITY   ACCESS MODES   RECLAIM POLICY   STATUS      CLAIM        STORAGECLASS   AGE
      disk1     2Gi        RWO            Retain           Bound       shop/logs    manual         9m
      $ kubectl get events -n shop
      LAST SEEN   TYPE      REASON               OBJECT                       MESSAGE
      40s         Warning   ProvisioningFailed   persistentvolumeclaim/data   storageclass.storage.k8s.io "manual" not found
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
      $ kubectl get pvc -n shop
      NAME   STATUS    VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   AGE
      data   Pending                                      manual         9m
      $ kubectl get pv
      NAME      CAPACITY   ACCESS MODES   RECLAIM POLICY   STATUS      CLAIM        STORAGECLASS   AGE
      disk1     2Gi        RWO            Retain           Bound       shop/logs    nfs            9m
      $ kubectl get events -n shop
      LAST SEEN   TYPE      REASON               OBJECT                       MESSAGE
      40s         Warning   ProvisioningFailed   persistentvolumeclaim/data   storageclass.storage.k8s.io "manual" not found
