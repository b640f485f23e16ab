id: csi-operation-stuck
kind: cause
severity: error
confidence: possible
title: The CSI driver is stuck on an earlier operation for the volume
cause: >-
  The driver refuses each retry because its first call has not returned. With Ceph this means that the cluster is unhealthy
  (no OSDs, inactive placement groups) or the CSI pods cannot reach the monitors. With other drivers a mount hangs, or is
  slowly changing file ownership, or two volumes made by hand share one volumeHandle.
when:
  regex: '[Aa]n operation with the given Volume ID \S+ already exists'
confirm:
  - summary: With Rook, check Ceph's health.
    command: kubectl -n rook-ceph exec deploy/rook-ceph-tools -- ceph status
explains: [claim-pending, volume-mount-failed, volume-provisioner-not-running]
remediations:
  - summary: >-
      First give it some minutes: formatting, checking or cloning a large volume is slow, and must not be interrupted. If the
      error stays, repair the storage or the network path to it. Then restart the driver's provisioner pod (for a Pending claim)
      or its pod on {{node|the node}} (for a mount). Other FUSE mounts that this pod serves break with it.
    command: kubectl -n <driver-namespace> delete pod <driver-pod>
    risk: disruptive
    url: https://github.com/rook/rook/blob/master/Documentation/Troubleshooting/ceph-csi-common-issues.md
verify:
  - summary: Within a few minutes the claim is Bound, and its pod is Running.
    command: kubectl -n {{namespace}} get pvc,pods
    otherwise: Give the driver's log, from its first call for this volume, to awx-rca or to whoever helps you.
examples:
  match:
    - 'failed to provision volume with StorageClass "ceph-block": rpc error: code = Aborted desc = an operation with the given Volume ID pvc-1a2b already exists'
  no_match:
    - 'persistentvolumeclaims "data" already exists'
