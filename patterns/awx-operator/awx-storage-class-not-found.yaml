id: awx-storage-class-not-found
kind: cause
severity: error
confidence: confirmed
title: The claim for {{field}} of AWX asks for StorageClass {{absent}}, which does not exist
cause: >-
  Nothing provisions a volume for the claim {{pvc}}, so it and its pod stay Pending. The class of a claim cannot be changed, and
  the operator or its StatefulSet makes a deleted claim again as it was. So for another class the spec must change first, and then the
  claim must go.
when:
  all:
    - signature: storageclass-not-found
    - object: PersistentVolumeClaim
      as: pvc
      same: subject
      where: pvc.status.phase == 'Pending'
    - let:
        absent: pvc.spec.storageClassName
        instance: pvc.metadata.name.find('^(?:postgres-(?:1[35]-)?)?(.+?)-(?:postgres-(?:1[35]-)?0|projects-claim|backup-claim)$')
        field: >-
          pvc.metadata.name.endsWith('-0') ? 'postgres_storage_class'
          : pvc.metadata.name.endsWith('-projects-claim') ? 'projects_storage_class' : 'backup_storage_class'
    - any:
        - {object: AWX, as: a, where: a.metadata.name == instance}
        - expr: instance == awx_name
    - let:
        awx_name: instance
        owner: pvc.metadata.name.find('^postgres-(?:1[35]-)?(.+)-0$')
explains:
  [storageclass-not-found, awx-operator-database-wait-timed-out, awx-operator-pod-wait-timed-out, awx-backup-pod-not-ready,
  awx-postgres-upgrade-needs-second-volume]
impact: true
fill:
  - any:
      - object: StorageClass
        as: offered
        where: isDefaultClass(offered) && offered.provisioner != 'kubernetes.io/no-provisioner'
      - all:
          - {object: StorageClass, as: offered, where: "offered.provisioner != 'kubernetes.io/no-provisioner'"}
          - none:
              - {object: StorageClass, as: second, where: second.metadata.name != offered.metadata.name}
  - {object: AWXBackup, as: backup, where: backup.spec.deployment_name == instance && awxIsUnsettled(backup)}
  - let:
      cr_kind: "field == 'backup_storage_class' ? 'awxbackup' : 'awx'"
      cr_name: "field == 'backup_storage_class' ? backup.metadata.name : instance"
remediations:
  - summary: Unless the claim is meant for a volume made by hand, set {{field}} to a class that the cluster has. That gives an empty volume.
    command: >-
      kubectl -n {{namespace}} patch {{cr_kind}} {{cr_name|<name>}} --type=merge -p '{"spec": {"{{field}}": "{{offered|<existing-class>}}"}}'
    risk: safe
    url: https://github.com/ansible/awx-operator/blob/2.19.1/docs/user-guide/database-configuration.md
  - summary: >-
      With the class changed, delete the StatefulSet and its claim, which holds no data while it is Pending. The operator's next run makes both again.
    command: test "$(kubectl -n {{namespace}} get pvc {{pvc}} -o jsonpath={.status.phase})" = Pending && kubectl -n {{namespace}} delete statefulset {{owner}} && kubectl -n {{namespace}} delete pvc {{pvc}}
    risk: disruptive
    if: it is the claim of the database
    when: {expr: field == 'postgres_storage_class'}
  - summary: With the class changed, delete the claim, which holds no data while it is Pending. The operator's next run makes it again.
    command: test "$(kubectl -n {{namespace}} get pvc {{pvc}} -o jsonpath={.status.phase})" = Pending && kubectl -n {{namespace}} delete pvc {{pvc}}
    risk: disruptive
    if: it is not the claim of the database
    when: {expr: field != 'postgres_storage_class'}
  - use: awx-keep-the-change
  - summary: >-
      For a PersistentVolume made by hand, such as one with earlier data, the class need not exist and the spec stays as it is. The
      volume needs storageClassName {{absent}}, the size and access modes of the claim, and the status Available.
    risk: safe
verify:
  - summary: >-
      The claim is Bound. A run that is still waiting for its pod ends first, within five
      minutes.
    command: kubectl -n {{namespace}} get pvc {{pvc}}
    otherwise: Run `awx-rca collect -n {{namespace}}`, and give the dump to awx-rca or to whoever helps you.
examples:
  match:
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata: {name: main, namespace: tools}
      spec:
        postgres_storage_class: fast
      ---
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: postgres-15-main-postgres-15-0, namespace: tools}
      spec: {storageClassName: fast}
      status: {phase: Pending}
      ---
      apiVersion: storage.k8s.io/v1
      kind: StorageClassList
      items:
        - {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: gp3}, provisioner: ebs.csi.aws.com}
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata: {name: main, namespace: tools}
      spec:
        projects_storage_class: fast
      ---
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: main-projects-claim, namespace: tools}
      spec: {storageClassName: fast}
      status: {phase: Pending}
      ---
      apiVersion: storage.k8s.io/v1
      kind: StorageClassList
      items:
        - {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: gp3}, provisioner: ebs.csi.aws.com}
  no_match:
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata: {name: main, namespace: tools}
      spec:
        replicas: 1
      ---
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: postgres-15-eda-postgres-15-0, namespace: tools}
      spec: {storageClassName: fast}
      status: {phase: Pending}
      ---
      apiVersion: storage.k8s.io/v1
      kind: StorageClassList
      items:
        - {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: gp3}, provisioner: ebs.csi.aws.com}
