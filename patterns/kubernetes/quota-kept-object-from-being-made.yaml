id: quota-kept-object-from-being-made
kind: cause
title: 'The {{what}} {{absent}} is missing, and ResourceQuota {{quota}} has {{left}} ({{resource}}: {{used}} of {{hard}} used)'
cause: >-
  {{pod|The pod}} needs the {{what}} {{absent}}, which does not exist, and the quota on {{resource}} allows {{hard}}, of which
  {{used}} is used.{{size|}} The API server refuses what would exceed a quota, and tells only whoever tried to create it.
  If the name is misspelt, or nobody tried, the quota is not at fault.
when:
  all:
    - any:
        - all:
            - signature: claim-not-found
            - expr: going == null
            - let:
                what: "'claim'"
                absent: claim
                counted: "['persistentvolumeclaims', 'count/persistentvolumeclaims', 'requests.storage']"
        - all:
            - signature: secret-not-found
            - let:
                what: "'Secret'"
                absent: missing
                counted: "['secrets', 'count/secrets']"
        - all:
            - signature: configmap-not-found
            - let:
                what: "'ConfigMap'"
                absent: missing
                counted: "['configmaps', 'count/configmaps']"
    - object: ResourceQuota
      as: quota
      each:
        resource: quota.status.hard
      where: resource in counted
      quote: '{{resource}}: {{used}} of {{hard}} used'
    - let:
        used: quota.status.used[resource]
        hard: quota.status.hard[resource]
        room: quantity(hard) - quantity(used)
        left: "room <= 0.0 ? 'no room' : 'little room'"
    - any:
        # A claim that was never made shows no size, but a volume that waits for it does.
        - all:
            - expr: resource == 'requests.storage'
            - let:
                stem: absent.find('^(?:pvc-)?(.+?)(?:-pvc|-pv-claim|-claim)?$')
            - object: PersistentVolume
              as: v
              where: >-
                v.status.phase == 'Available' && quantity(v.spec.capacity.storage) > room
                && (v.metadata.name.contains(stem) || v.spec.claimRef.name == absent)
              quote: 'Available, {{v.spec.capacity.storage}}'
            - let:
                size: "' The volume that seems meant for it, ' + v.metadata.name + ', has ' + v.spec.capacity.storage + '.'"
                enough: string(int((quantity(used) + quantity(v.spec.capacity.storage)) / 1073741824.0) + 1) + 'Gi'
        - expr: resource == 'requests.storage' && room <= 1073741824.0
        - all:
            - expr: resource != 'requests.storage' && room <= 0.0
            - let:
                enough: int(quantity(used)) + 5
    # A claim of nearly that name, which nothing mounts, suggests a misspelt claimName.
    - unless:
        - all:
            - expr: what == 'claim'
            - object: PersistentVolumeClaim
              as: spare
              where: spare.metadata.name.startsWith(absent) || absent.startsWith(spare.metadata.name)
            - none:
                - object: Pod
                  as: user
                  where: user.spec.volumes.exists(x, x.persistentVolumeClaim.claimName == spare.metadata.name)
sure_if:
  expr: room <= 0.0 || v != null
explains: [claim-not-found, secret-not-found, configmap-not-found]
impact: true
remediations:
  - summary: Raise the quota.
    command: 'kubectl -n {{namespace}} patch resourcequota {{quota}} --type=merge -p ''{"spec":{"hard":{"{{resource}}":"{{enough|<amount>}}"}}}'''
    risk: safe
    url: https://kubernetes.io/docs/concepts/policy/resource-quotas/
  - summary: >-
      Once there is room, apply the manifest of the {{what}} or its Helm release again; an operator retries by itself. If none
      has that name, correct the name in the pod template.
    command: 'kubectl -n {{namespace}} apply -f <manifest>'
    risk: safe
verify: pods-are-ready
examples:
  match:
    - |
      Warning  FailedScheduling  40s  default-scheduler  0/2 nodes are available: persistentvolumeclaim "data" not found.
      apiVersion: v1
      kind: ResourceQuota
      metadata: {name: team, namespace: shop}
      status: {hard: {persistentvolumeclaims: '2'}, used: {persistentvolumeclaims: '2'}}
    - |
      Warning  FailedScheduling  40s  default-scheduler  0/2 nodes are available: persistentvolumeclaim "data" not found.
      apiVersion: v1
      kind: ResourceQuota
      metadata: {name: team, namespace: shop}
      status: {hard: {requests.storage: '1Gi'}, used: {requests.storage: '0'}}
      $ kubectl get pv
      NAME      CAPACITY   ACCESS MODES   RECLAIM POLICY   STATUS      CLAIM        STORAGECLASS   AGE
      data-pv   2Gi        RWO            Retain           Available                manual         9m
    - |
      Warning  Failed  40s  kubelet  Error: secret "cart-db" not found
      apiVersion: v1
      kind: ResourceQuota
      metadata: {name: team, namespace: shop}
      status: {hard: {secrets: '8'}, used: {secrets: '8'}}
  no_match:
    - |
      Warning  FailedScheduling  40s  default-scheduler  0/2 nodes are available: persistentvolumeclaim "data" is being deleted.
      apiVersion: v1
      kind: ResourceQuota
      metadata: {name: team, namespace: shop}
      status: {hard: {persistentvolumeclaims: '2'}, used: {persistentvolumeclaims: '2'}}
    - |
      Warning  FailedScheduling  40s  default-scheduler  0/2 nodes are available: persistentvolumeclaim "data" not found.
      apiVersion: v1
      kind: ResourceQuota
      metadata: {name: team, namespace: shop}
      status: {hard: {requests.storage: '50Gi'}, used: {requests.storage: '5Gi'}}
      $ kubectl get pv
      NAME      CAPACITY   ACCESS MODES   RECLAIM POLICY   STATUS      CLAIM        STORAGECLASS   AGE
      data-pv   2Gi        RWO            Retain           Available                manual         9m
    - |
      Warning  FailedScheduling  40s  default-scheduler  0/2 nodes are available: persistentvolumeclaim "data" not found.
      apiVersion: v1
      kind: ResourceQuota
      metadata: {name: team, namespace: shop}
      status: {hard: {pods: '4'}, used: {pods: '4'}}
