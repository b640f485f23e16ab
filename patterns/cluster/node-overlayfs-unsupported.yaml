id: node-overlayfs-unsupported
kind: cause
severity: critical
confidence: likely
title: The container runtime cannot use overlayfs on the node's filesystem
cause: >-
  containerd unpacks images with the overlayfs snapshotter, which does not work when its data directory is on NFS, on another
  overlay or on ZFS before 2.2, nor without the overlay kernel module or the right to mount. No container can start, unless the
  runtime falls back to another storage driver.
when:
  regex:
    - snapshotter cannot be enabled for
    - failed to mount rootfs component .{1,3}overlay.*(?:invalid argument|no such device)
    - '(?:containerd|docker|containers|rancher)\S* not supported as upperdir'
explains: [node-not-ready, api-server-not-running, api-server-unreachable, pod-sandbox-failed, container-create-failed]
scope: node
remediations:
  - summary: If the error ends in "no such device", load the module. After a kernel upgrade, reboot first.
    command: sudo modprobe overlay && echo overlay | sudo tee /etc/modules-load.d/overlay.conf
    risk: safe
  - summary: >-
      If the runtime's data directory is on one of those filesystems, stop the node's service, and put the directory on a local
      ext4 or XFS filesystem. Copy its content over. On K3s it is /var/lib/rancher, which also holds the datastore and the local
      volumes.
    risk: disruptive
    url: https://github.com/containerd/containerd/issues/5464
  - summary: >-
      Where no such filesystem can be had, start K3s with --snapshotter=native, which takes much more space, or with
      --snapshotter=fuse-overlayfs.
    risk: disruptive
    when: {fact: platform, is: k3s}
    if: the cluster is K3s
verify: node-starts-pods
examples:
  match:
    - '"overlayfs" snapshotter cannot be enabled for "/var/lib/rancher/k3s/agent/containerd", try using "fuse-overlayfs" or "native"'
    - 'failed to create shim task: failed to mount rootfs component &{overlay overlay [index=off workdir=/var/lib/containerd/w]}: invalid argument'
    - 'kernel: overlayfs: filesystem on ''/var/lib/containerd/io.containerd.snapshotter.v1.overlayfs/snapshots/7/fs'' not supported as upperdir'
  no_match:
    - loading plugin "io.containerd.snapshotter.v1.overlayfs"
