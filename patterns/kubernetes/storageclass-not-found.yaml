id: storageclass-not-found
kind: cause
title: 'A PersistentVolumeClaim asks for StorageClass {{class}}, which does not exist'
cause: >-
  No StorageClass has that name, so nothing provisions a volume for the PersistentVolumeClaim, and no free PersistentVolume of
  that class fits it. The claim {{pending|in question}} and its pod stay Pending. The class of a claim cannot be changed, and a
  StatefulSet or operator makes a deleted claim again with the same class.
when:
  all:
    - any:
        - regex: 'storageclass\.storage\.k8s\.io "(?P<class>[^"]+)" not found'
          # The volume exists already, and has outlived its class.
          without: proceeding to delete|VolumeFailedDelete|VolumeResizeFailed
        - all:
            - object: PersistentVolumeClaim
              as: claim
              where: claim.status.phase == 'Pending' && size(claim.spec.storageClassName) > 0
              quote: 'Pending, storageClassName: {{claim.spec.storageClassName}}'
            - let:
                class: claim.spec.storageClassName
            - none:
                - object: StorageClass
                  as: sc
                  where: sc.metadata.name == class
    - use: no-free-volume-was-passed-over
    - maybe:
        all:
          - expr: kind == 'PersistentVolumeClaim'
          - let:
              pending: name
confirm:
  - summary: See which classes there are.
    command: kubectl get storageclass
cleared_by:
  use: claim-is-bound
explains: [claim-pending]
impact: true
fill:
  - use: find-who-manages-it
  - all:
      - expr: claim == null
      - let:
          claim: pending
  - any:
      - object: StorageClass
        as: existing
        where: isDefaultClass(existing)
      - all:
          - object: StorageClass
            as: existing
          - none:
              - object: StorageClass
                as: second
                where: second.metadata.name != existing.metadata.name
  - all:
      - object: StatefulSet
        as: maker
        each:
          template: maker.spec.volumeClaimTemplates
        where: pending.find('^(.+)-[0-9]+$') == template.metadata.name + '-' + maker.metadata.name
  - all:
      - expr: pending.matches('^postgres-[0-9]+-.+-postgres-[0-9]+-0$')
      - let:
          awx_database: pending.find('^postgres-[0-9]+-(.+)-0$')
remediations:
  - summary: >-
      Unless the claim is meant for a volume made by hand, create the class {{class}} as a copy of {{model|one that works}}. The
      claim then gets a new, empty volume, if that storage offers its access mode.
    command: kubectl patch storageclass {{model|<working-class>}} --dry-run=client -o yaml --type=json -p '[{"op":"replace","path":"/metadata","value":{"name":"{{class}}"}}]' | kubectl create -f -
    risk: safe
    when:
      all:
        - any:
            - object: StorageClass
              as: model
              where: model.provisioner != 'kubernetes.io/no-provisioner' && isDefaultClass(model)
            - object: StorageClass
              as: model
              where: model.provisioner != 'kubernetes.io/no-provisioner'
        - unless:
            - object: PersistentVolumeClaim
              as: shared
              where: >-
                shared.metadata.name == pending && 'ReadWriteMany' in shared.spec.accessModes && shared.spec.volumeMode != 'Block'
                && model.provisioner in ['ebs.csi.aws.com', 'rancher.io/local-path']
    if: another class provisions volumes
  - summary: >-
      To use an existing class, replace the StatefulSet with one that names it, which leaves its pods running, and have its claims
      made again. Only those that are still Pending, and so empty, are deleted.{{managed_note|}}
    command: |
      kubectl -n {{namespace}} get pvc {{claim}} -o jsonpath='{.status.phase}' | grep -qx Pending &&
        kubectl -n {{namespace}} patch statefulset {{maker}} --dry-run=client -o yaml --type=json -p '[{"op":"add","path":"/spec/volumeClaimTemplates/{{template_index}}/spec/storageClassName","value":"{{existing|<existing-class>}}"}]' |
        kubectl -n {{namespace}} replace --force --cascade=orphan -f - &&
        for n in $(kubectl -n {{namespace}} get pvc --no-headers | sed -nE 's/^{{template.metadata.name|<claim-template>}}-{{maker}}-([0-9]+) +Pending .*/\1/p'); do
          kubectl -n {{namespace}} delete pvc {{template.metadata.name|<claim-template>}}-{{maker}}-$n --wait=false && kubectl -n {{namespace}} delete pod {{maker}}-$n --ignore-not-found --wait=false
        done
    risk: disruptive
    when:
      expr: maker != null && awx_owner == null
    if: a StatefulSet makes the claim
  - summary: >-
      To use an existing class, set it in the AWX resource, and delete the StatefulSet and its claim, which the operator makes
      again. The first line stops this unless the claim is still Pending, and so empty.
    command: |
      kubectl -n {{namespace}} get pvc {{claim}} -o jsonpath='{.status.phase}' | grep -qx Pending &&
        kubectl -n {{namespace}} patch awx {{awx_owner}} --type=merge -p '{"spec":{"postgres_storage_class":"{{existing|<existing-class>}}"}}' &&
        kubectl -n {{namespace}} delete statefulset {{awx_database}} &&
        kubectl -n {{namespace}} delete pvc {{claim}}
    risk: disruptive
    when:
      expr: awx_owner != null && awx_database != null
    if: it is the database claim of AWX
  - summary: >-
      To use an existing class, set it in the AWX resource, and delete the claim, which the operator makes again. The class must
      offer projects_storage_access_mode, by default ReadWriteMany. The first line stops this unless the claim is still Pending,
      and so empty.
    command: |
      kubectl -n {{namespace}} get pvc {{claim}} -o jsonpath='{.status.phase}' | grep -qx Pending &&
        kubectl -n {{namespace}} patch awx {{awx_owner}} --type=merge -p '{"spec":{"projects_storage_class":"{{existing|<existing-class>}}"}}' &&
        kubectl -n {{namespace}} delete pvc {{claim}}
    risk: disruptive
    when:
      expr: awx_owner != null && default(pending, '').endsWith('-projects-claim')
    if: it is the projects claim of AWX
  - summary: >-
      If {{class}} is meant to come with a storage driver, install that. If it is misspelt, correct it wherever the claim is
      defined, then delete the Pending claim and have it made again.
    risk: safe
    url: https://kubernetes.io/docs/concepts/storage/storage-classes/
  - summary: >-
      If the claim is meant for a PersistentVolume made by hand, the class need not exist. Give that volume the storageClassName
      {{class}}, at least the size of the claim and its access modes, and see that it is Available.
    risk: safe
verify: the-claim-binds
examples:
  match:
    - Warning  ProvisioningFailed  40s  persistentvolume-controller  storageclass.storage.k8s.io "quick" not found
    - |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data, namespace: shop}
      spec: {storageClassName: manual, accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}}
      status: {phase: Pending}
      $ kubectl get storageclass
      NAME   PROVISIONER       AGE
      gp3    ebs.csi.aws.com   3d
  no_match:
    - |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data, namespace: shop}
      spec: {storageClassName: manual, accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}}
      status: {phase: Pending}
    - 'failed to get storageclass: quick, proceeding to delete without secrets. storageclass.storage.k8s.io "quick" not found'
