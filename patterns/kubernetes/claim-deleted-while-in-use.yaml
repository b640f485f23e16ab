id: claim-deleted-while-in-use
kind: cause
severity: warning
title: 'The claim {{claim}} is stuck Terminating because a pod still uses it'
cause: >-
  The finalizer kubernetes.io/pvc-protection keeps a deleted PersistentVolumeClaim until no pod that has a node refers to it,
  finished pods included. It goes as soon as {{p|that pod}} and any other such pod do, and a replacement pod cannot mount it.
when:
  all:
    - object: PersistentVolumeClaim
      as: claim
      where: >-
        has(claim.metadata.deletionTimestamp) && !default(age(claim.metadata.deletionTimestamp) < 120
        && has(claim.apiVersion), false)
        && !default(size(claim.metadata.finalizers) > 0 && !('kubernetes.io/pvc-protection' in claim.metadata.finalizers), false)
      quote: Terminating
    - maybe:
        object: Pod
        as: p
        where: >-
          p.spec.volumes.exists(v, v.persistentVolumeClaim.claimName == claim.metadata.name)
          && default(size(p.spec.nodeName) > 0, !isComplete(p))
# The input has pods with their volumes, and none of them holds it.
sure_if:
  any:
    - expr: p != null
    - unless:
        - object: Pod
          as: other
          where: isComplete(other)
confirm:
  - summary: See under "Used By" which pods hold it. If none does, look at its other finalizers, and see that kube-controller-manager runs.
    command: kubectl -n {{namespace}} describe pvc {{claim}}
explains: [claim-not-found]
impact: true
remediations:
  - summary: >-
      If the data is still needed, set its volume to Retain before the pod stops. The deletion cannot be taken back: once the
      claim has gone, take claimRef out of the volume, and create the claim again with that volumeName. Scale a StatefulSet
      to 0 for that, or it makes a new, empty claim first.
    command: 'kubectl patch pv {{claim.spec.volumeName}} -p ''{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}'''
    risk: safe
    url: https://kubernetes.io/docs/tasks/administer-cluster/change-pv-reclaim-policy/
  - summary: To finish the deletion, remove each pod that uses it. Under the Delete policy the data on the volume is lost.
    command: 'kubectl -n {{namespace}} delete pod {{p|<pod>}}'
    risk: destructive
verify:
  - summary: 'The claim is gone: this answers NotFound, or shows a new claim of that name.'
    command: kubectl -n {{namespace}} get pvc {{claim}}
    otherwise: '`kubectl -n {{namespace}} describe pvc {{claim}}` lists the pods that still use it.'
examples:
  match:
    - |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data, namespace: shop, deletionTimestamp: '2025-03-01T08:00:00Z'}
      spec: {volumeName: disk1}
      status: {phase: Bound}
      ---
      apiVersion: v1
      kind: Service
      metadata: {name: mail, namespace: shop, creationTimestamp: '2025-03-01T10:00:00Z'}
  no_match:
    - |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data, namespace: shop}
      spec: {volumeName: disk1}
      status: {phase: Bound}
    - |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data, namespace: shop, deletionTimestamp: '2025-03-01T08:00:00Z', finalizers: [example.com/backup]}
      spec: {volumeName: disk1}
      status: {phase: Bound}
      ---
      apiVersion: v1
      kind: Service
      metadata: {name: mail, namespace: shop, creationTimestamp: '2025-03-01T10:00:00Z'}
