id: volume-provisioner-not-running
kind: cause
title: 'The provisioner {{provisioner|of the StorageClass}} does not create volumes, so claims stay Pending'
cause: >-
  The claim was handed to an external provisioner, which has neither made a volume nor reported an error. Its CSI driver or
  controller is not installed or not running, or the provisioner name in the StorageClass is wrong. Every new claim shows this
  message for some seconds, so it matters only if the claim stays Pending.
when:
  all:
    - regex: '[Ww]aiting for a volume to be created,? either by (?:the )?external provisioner ["''](?P<provisioner>[^"'']+)'
    - unless:
        - text:
            - ProvisioningFailed
            - failed to provision volume
            - External provisioner is provisioning volume
            - Successfully provisioned volume
          same: subject
        - object: PersistentVolumeClaim
          as: young
          same: subject
          where: age(young.metadata.creationTimestamp) < 30
confirm:
  - summary: See which drivers are installed and running.
    command: kubectl get csidrivers; kubectl get pods -A | grep -Ei 'csi|provisioner'
cleared_by:
  use: claim-is-bound
explains: [claim-pending]
fill:
  - use: name-the-claim
remediations:
  - summary: >-
      On EKS, if no ebs-csi-controller pod exists, install the EBS CSI add-on, with an IAM role that has
      AmazonEBSCSIDriverPolicy. EKS Auto Mode needs a class with the provisioner ebs.csi.eks.amazonaws.com instead.
    command: aws eks create-addon --cluster-name <cluster> --addon-name aws-ebs-csi-driver --service-account-role-arn <role-arn>
    risk: safe
    when:
      expr: provisioner == 'ebs.csi.aws.com'
    if: the driver is that of EBS
  - summary: >-
      Install the driver {{provisioner}}, or repair its controller pod. If that name is misspelt, create the StorageClass again:
      its provisioner cannot be changed.
    risk: safe
    url: 'https://kubernetes.io/docs/concepts/storage/storage-classes/#provisioner'
verify: the-claim-binds
examples:
  match:
    - Warning  ExternalProvisioning  40s  persistentvolume-controller  waiting for a volume to be created, either by external provisioner "disk.example.com" or manually created by system administrator
  no_match:
    - Warning  WaitForFirstConsumer  40s  persistentvolume-controller  waiting for first consumer to be created before binding
    - |
      Normal  ExternalProvisioning  40s  persistentvolume-controller  waiting for a volume to be created, either by external provisioner "disk.example.com" or manually created by system administrator
      Normal  ProvisioningSucceeded  38s  disk.example.com  Successfully provisioned volume pvc-1
