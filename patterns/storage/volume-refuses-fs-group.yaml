id: volume-refuses-fs-group
kind: cause
severity: error
confidence: likely
title: The kubelet may not apply the pod's fsGroup to the volume
cause: >-
  With fsGroup set, the kubelet changes the group of every file as root before the pod starts. The storage refuses that,
  typically an NFS export that squashes root, and the mount fails.
when:
  text: applyFSGroup failed for vol
  with: (?i)permission denied|operation not permitted
explains: [volume-mount-failed]
fill:
  - use: find-who-manages-it
  - all:
      - object: Pod
        as: waiting
        same: subject
      - let: {group_id: waiting.spec.securityContext.fsGroup}
remediations:
  - if: a Deployment, StatefulSet or DaemonSet made the pod
    when: {expr: "awx_owner == null && (workload != null ? !workload.startsWith('job/') : unsettled())"}
    summary: >-
      Give the pod the group through supplementalGroups, which changes no files. This replaces that list, so repeat any groups
      in it. Its other volumes and Secret files no longer get the group either, and may become unusable. Delete the waiting pod
      of a StatefulSet afterwards.{{managed_note|}}
    command: >-
      kubectl -n {{namespace}} patch {{workload}} -p
      '{"spec":{"template":{"spec":{"securityContext":{"fsGroup":null,"supplementalGroups":[{{group_id|<group-id>}}]}}}}}'
    risk: disruptive
  - summary: >-
      Where the pod must keep its fsGroup, tell the kubelet to leave every volume of this driver alone. Their directories must
      then be writable as they are. Before Kubernetes 1.29 the CSIDriver has to be created again for this.
    command: kubectl patch csidriver <csi-driver> -p '{"spec":{"fsGroupPolicy":"None"}}'
    risk: disruptive
    url: https://github.com/kubernetes-csi/csi-driver-nfs/issues/894
verify: volume-mounts
examples:
  match:
    - 'MountVolume.SetUp failed for volume "data" : applyFSGroup failed for vol data: open /var/lib/kubelet/pods/1a2b/mount/db: permission denied'
  no_match:
    - MountVolume.SetUp succeeded for volume "data"
