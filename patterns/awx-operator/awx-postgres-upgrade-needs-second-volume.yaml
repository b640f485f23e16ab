id: awx-postgres-upgrade-needs-second-volume
kind: cause
severity: critical
confidence: likely
title: 'The PostgreSQL upgrade of AWX waits for a second volume: claim {{fresh}} is Pending'
cause: >-
  An upgrade to or past operator 0.26.0 or 2.13.0 moves the managed database to a new major version by copying it into a new StatefulSet with its own
  PersistentVolumeClaim. The old claim keeps its volume, so with hand-made PersistentVolumes there is none left to bind. AWX
  stays scaled down meanwhile.
when:
  all:
    - object: PersistentVolumeClaim
      as: fresh
      where: fresh.metadata.name.matches('^postgres-1[35]-.+-postgres-1[35]-0$') && fresh.status.phase == 'Pending' && age(fresh.metadata.creationTimestamp) > 120
      quote: '{{fresh}} is Pending'
    - use: awx-is-no-sibling-product
    # With a provisioner, the claim waits for another reason.
    - unless:
        - expr: fresh.metadata.annotations.exists(k, k.endsWith('/storage-provisioner'))
        - {object: StorageClass, as: class, where: "class.metadata.name == fresh.spec.storageClassName && !class.provisioner.contains('no-provisioner')"}
    - let:
        instance: fresh.metadata.name.find('^postgres-1[35]-(.+)-postgres-1[35]-0$')
    - object: PersistentVolumeClaim
      as: former
      where: former.status.phase == 'Bound' && former.metadata.name in ['postgres-' + instance + '-postgres-0', 'postgres-13-' + instance + '-postgres-13-0']
      quote: '{{former}} holds the old database'
    - unless:
        - expr: former.spec.volumeName.startsWith('pvc-') && former.spec.storageClassName == fresh.spec.storageClassName
explains: [claim-pending, no-matching-persistent-volume, persistent-volume-already-bound, awx-operator-database-wait-timed-out]
impact: true
remediations:
  - summary: >-
      Create another PersistentVolume of class {{fresh.spec.storageClassName|as the claim asks}}, on a new directory. For PostgreSQL
      15, give its data subdirectory to UID 26. Keep the volume of {{former}} until the upgrade has finished.
    command: >-
      echo '{"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": "{{fresh}}"}, "spec": {"storageClassName": "{{fresh.spec.storageClassName|<class-of-the-claim>}}", "accessModes": ["ReadWriteOnce"], "capacity": {"storage": "{{fresh.spec.resources.requests.storage|<size-of-the-claim>}}"}, "hostPath": {"path": "<new-directory>"}}}' | kubectl create -f -
    risk: safe
    if: you make hostPath volumes by hand, on one node
  - summary: On other storage, give the claim a volume in the way that {{former}} got its own.
    risk: safe
    url: https://github.com/kurokobo/awx-on-k3s/blob/main/tips/upgrade-operator.md
verify:
  - summary: The claim is Bound, and the operator goes on with the upgrade.
    command: kubectl -n {{namespace}} get pvc {{fresh}}
    otherwise: Run `awx-rca collect -n {{namespace}}`, and give the dump to awx-rca or to whoever helps you.
examples:
  match:
    - |
      NAME                              STATUS    VOLUME    CAPACITY   ACCESS MODES   STORAGECLASS   AGE
      postgres-13-main-postgres-13-0    Bound     pv-13     8Gi        RWO            manual         200d
      postgres-15-main-postgres-15-0    Pending                                       manual         25m
  no_match:
    - |
      NAME                              STATUS    VOLUME     CAPACITY   ACCESS MODES   STORAGECLASS   AGE
      postgres-13-main-postgres-13-0    Bound     pvc-0a1b   8Gi        RWO            gp3            200d
      postgres-15-main-postgres-15-0    Pending                                        gp3            25m
    - |
      NAME                              STATUS    VOLUME    CAPACITY   ACCESS MODES   STORAGECLASS   AGE
      postgres-13-main-postgres-13-0    Bound     pv-13     8Gi        RWO            manual         200d
      postgres-15-main-postgres-15-0    Bound     pv-15     8Gi        RWO            manual         25m
