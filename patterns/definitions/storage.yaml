# Claims and volumes.

conditions:
  claim-is-bound:
    object: PersistentVolumeClaim
    as: current
    same: subject
    where: current.status.phase == 'Bound'
  # Binds `claim`.
  claim-is-pending:
    object: PersistentVolumeClaim
    as: claim
    where: claim.status.phase == 'Pending'
    quote: Pending
  # Binds `claim` to the subject's name, if the subject is a claim.
  name-the-claim:
    maybe:
      all:
        - expr: kind == 'PersistentVolumeClaim'
        - let:
            claim: name
  # Needs `claim`. No provisioner will make a volume for it, and no existing volume fits.
  nothing-can-serve-the-claim:
    unless:
      - expr: hasClassByAnnotation(claim)
      - object: StorageClass
        as: sc
        where: >-
          sc.metadata.name == claim.spec.storageClassName && sc.provisioner != 'kubernetes.io/no-provisioner'
          && !namesItsVolume(claim)
      - text: [for a volume to be created, External provisioner is provisioning volume]
        same: subject
      # Two searches, so that the first is shared by all claims that ask alike, and the second is indexed.
      - object: PersistentVolume
        as: good
        where: isFreeFor(good, claim) && offersWhatIsAsked(good, claim)
      - object: PersistentVolume
        as: good
        where: >-
          good.spec.claimRef.name == claim.metadata.name && good.status.phase == 'Available' && sameStorageClass(good, claim)
          && offersWhatIsAsked(good, claim)
  # Needs `claim`. Binds `names`: those that a volume made by hand for this claim would have.
  guess-the-volume-name:
    let:
      stem: claim.metadata.name.find('^(?:pvc-)?(.+?)(?:-pvc|-pv-claim|-claim)?$')
      names: "[default(claim.spec.volumeName, stem), stem + '-pv', 'pv-' + stem, stem + '-volume', stem + '-pv-volume', claim.metadata.name]"
  # Needs `claim`. An event shows that binding was tried, so the claim is not just waiting for its pod.
  binding-has-failed:
    regex:
      - no persistent volumes available for this claim
      - no volume plugin matched
      - 'storageclass\.storage\.k8s\.io "[^"]+" not found'
      - pod has unbound (?:immediate )?PersistentVolumeClaims
      - find available persistent volumes to bind
    same: related
  no-free-volume-was-passed-over:
    unless:
      - signature: persistent-volume-does-not-fit
        same: related

expressions:
  isKeptForAnother(volume, claim): >-
    default(size(volume.spec.claimRef.name) > 0 && (volume.spec.claimRef.name != claim.metadata.name
    || (has(claim.metadata.namespace) && volume.spec.claimRef.namespace != claim.metadata.namespace)), false)
  isFreeFor(volume, claim): >-
    volume.status.phase == 'Available' && sameStorageClass(volume, claim) && !default(size(volume.spec.claimRef.name) > 0, false)
  offersWhatIsAsked(volume, claim): >-
    default(quantity(volume.spec.capacity.storage) >= quantity(claim.spec.resources.requests.storage), true)
    && claim.spec.accessModes.all(m, m in volume.spec.accessModes)
    && (!default(has(claim.spec.selector), false) || selects(claim.spec.selector, volume.metadata.labels))
    && default(volume.spec.volumeMode == claim.spec.volumeMode, true)
  # `describe` and tables show neither the size, the access modes nor the selector that a Pending claim asks for.
  showsItsRequest(claim): default(has(claim.spec.resources.requests.storage), false)
  sameStorageClass(volume, claim): default(volume.spec.storageClassName, '') == default(claim.spec.storageClassName, '')
  namesItsVolume(claim): default(size(claim.spec.volumeName) > 0, false)
  isReleasedAndFits(volume, claim): >-
    volume.status.phase == 'Released' && sameStorageClass(volume, claim) && mayTake(claim, volume)
    && default(quantity(volume.spec.capacity.storage) >= quantity(claim.spec.resources.requests.storage), true)
    && default(claim.spec.accessModes.all(m, m in volume.spec.accessModes), true)
    && !default(volume.spec.persistentVolumeReclaimPolicy == 'Delete', false)
    && (!volume.metadata.name.startsWith('pvc-') || default(claim.spec.volumeName, '') == volume.metadata.name)
  # The claim asks for this volume, or for none in particular and its selector allows this one.
  mayTake(claim, volume): >-
    namesItsVolume(claim) ? claim.spec.volumeName == volume.metadata.name
    : !default(has(claim.spec.selector) && !selects(claim.spec.selector, volume.metadata.labels), false)
    || default(volume.spec.claimRef.name == claim.metadata.name, false)
  # The old annotation overrides storageClassName.
  hasClassByAnnotation(object): default(size(object.metadata.annotations['volume.beta.kubernetes.io/storage-class']) > 0, false)
  isDefaultClass(class): default(class.metadata.annotations['storageclass.kubernetes.io/is-default-class'] == 'true', false)

steps:
  # Needs `claim`. With a second node, the pod could move and find an empty directory.
  create-a-volume-on-the-node:
    summary: >-
      Create an empty volume for the claim on the disk of the node. Then make that directory writable for the user of the pod.
    command: |
      kubectl create -f - <<EOF
      apiVersion: v1
      kind: PersistentVolume
      metadata:
        name: {{namespace}}-{{claim}}
      spec:
        storageClassName: "$(kubectl -n {{namespace}} get pvc {{claim}} -o jsonpath='{.spec.storageClassName}')"
        accessModes: $(kubectl -n {{namespace}} get pvc {{claim}} -o jsonpath='{.spec.accessModes}')
        capacity:
          storage: $(kubectl -n {{namespace}} get pvc {{claim}} -o jsonpath='{.spec.resources.requests.storage}')
        claimRef:
          namespace: {{namespace}}
          name: {{claim}}
        hostPath:
          path: /var/local/{{namespace}}-{{claim}}
          type: DirectoryOrCreate
      EOF
    risk: safe
    when:
      all:
        - object: Node
          as: sole
        - none:
            - object: Node
              as: further
              where: further.metadata.name != sole.metadata.name
    if: the cluster has a single node
    url: https://kubernetes.io/docs/concepts/storage/persistent-volumes/

verifications:
  # Needs `claim`.
  the-claim-binds:
    - summary: Within a minute or two the claim is Bound, and its pod starts.
      command: kubectl -n {{namespace}} get pvc {{claim}}
      otherwise: >-
        `kubectl -n {{namespace}} describe pvc {{claim}}` shows what it waits for now. Run `awx-rca collect -n {{namespace}}`, and
        give the dump to awx-rca or to whoever helps you.

regexes:
  # The AWS SDK quotes the request only when it got no answer.
  aws-sts-unreachable: Post \W*https://sts[.-]
