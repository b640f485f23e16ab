id: csi-driver-not-on-node
kind: cause
severity: critical
confidence: likely
title: 'The CSI driver {{driver|of the volume}} {{lack}} on {{node|the pod''s node}}'
cause: >-
  The driver's node plugin, a DaemonSet, is not running there: it is not installed, is crashing, or does not tolerate the
  node's taints. Or it registered in the wrong kubelet directory, which differs on MicroK8s and k0s. For a minute after a node
  starts this is normal.
when:
  all:
    - regex:
        - driver name (?P<driver>\S+) not found in the list of registered CSI drivers
        - CSINode \S+ does not contain driver (?P<driver>[\w.-]*\w)
        - no topology key found (?:on CSINode|for node)
        - 'accessibility requirements: no available topology found'
      with: '^(?:.*(?P<topology>no (?:available )?topology))?'
    - let:
        lack: "topology == null ? 'is not registered' : 'is not registered, or reports no topology,'"
confirm:
  - summary: See which nodes have the driver.
    command: kubectl get csinodes -o 'custom-columns=NAME:.metadata.name,DRIVERS:.spec.drivers[*].name'
  - summary: See whether its DaemonSet has a ready pod on each node.
    command: kubectl get daemonsets -A
explains: [volume-mount-failed, claim-pending, volume-provisioner-not-running]
remediations:
  - summary: >-
      If no node has the driver, check its spelling in the volume or the class, and install it. If its pods run all the same,
      set the kubelet directory in its chart: /var/snap/microk8s/common/var/lib/kubelet on MicroK8s, /var/lib/k0s/kubelet on
      k0s.
    risk: safe
    url: https://github.com/longhorn/website/blob/master/content/kb/troubleshooting-none-standard-kubelet-dir.md
  - summary: If its DaemonSet has no pod on this node, give it a toleration for the node's taints, in its chart or operator.
    risk: disruptive
  - summary: >-
      If its pod on this node runs and other nodes have the driver, delete that pod, so that it registers again. FUSE mounts
      that it serves break with it.
    command: kubectl -n <driver-namespace> delete pod <driver-pod>
    risk: disruptive
  - summary: >-
      If the nodes list the driver without topologyKeys, set up its topology as its documentation says. If it needs none, give its
      csi-provisioner container --feature-gates=Topology=false.
    risk: disruptive
    when:
      expr: topology != null
    if: the error is about topology
verify:
  - summary: The node lists the driver, the error stops, and within a few minutes the pod starts.
    command: kubectl describe csinode {{node}}
    otherwise: Give the logs of the driver's pod on that node, with its registrar container, to awx-rca or to whoever helps you.
examples:
  match:
    - 'MountVolume.MountDevice failed for volume "pvc-1a2b" : driver name nfs.csi.k8s.io not found in the list of registered CSI drivers'
    - 'failed to provision volume with StorageClass "fast": error generating accessibility requirements: no topology key found on CSINode worker-2'
    - 'AttachVolume.Attach failed for volume "pvc-1a2b" : CSINode worker-2 does not contain driver disk.csi.example.com'
    - 'failed to provision volume with StorageClass "fast": error generating accessibility requirements: no available topology found'
    - |
      failed to provision volume with StorageClass "fast": error generating accessibility requirements: no topology key found for node worker-2
  no_match:
    - 'MountVolume.MountDevice succeeded for volume "pvc-1a2b"'
