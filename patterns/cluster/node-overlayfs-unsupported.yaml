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
    - '"overlayfs" snapshotter cannot be enabled for'
    - failed to mount rootfs component .{1,3}overlay.*(?:invalid argument|no such device)
    - '(?:containerd|docker|containers|rancher)\S* not supported as upperdir'
# A single mount is also refused for its own options or layers.
sure_if:
  regex:
    - '"overlayfs" snapshotter cannot be enabled for'
    - failed to mount rootfs component .*no such device
    - not supported as upperdir
confirm:
  - summary: On the node, see the filesystem of the runtime's directory, and the kernel's reason.
    command: df -T <runtime-directory>; sudo dmesg | grep -i overlay
explains: [node-not-ready, api-server-not-running, api-server-unreachable, pod-sandbox-failed, container-create-failed]
scope: node
remediations:
  - summary: Load the overlay module. After a kernel upgrade, reboot first.
    when: {regex: '(?:failed to mount overlay|failed to mount rootfs component).*no such device'}
    if: the error ends in "no such device"
    command: sudo modprobe overlay && echo overlay | sudo tee /etc/modules-load.d/overlay.conf
    risk: safe
  - summary: >-
      If the runtime's data directory is on NFS, an overlay, an old ZFS or an XFS without ftype=1, stop the node's service and its
      containers, copy the directory to a local ext4 filesystem, and mount that in its place. On K3s it is /var/lib/rancher, which
      also holds the datastore and the local volumes.
    risk: disruptive
    url: https://github.com/containerd/containerd/issues/5464
  - summary: >-
      To do without the kernel's overlayfs, start K3s with --snapshotter=native, which takes much more space, or install
      fuse-overlayfs and use --snapshotter=fuse-overlayfs. Images must be pulled or unpacked again.
    risk: disruptive
    when: {fact: platform, is: k3s}
    if: the cluster is K3s
verify: node-starts-pods
examples:
  match:
    - '"overlayfs" snapshotter cannot be enabled for "/var/lib/rancher/k3s/agent/containerd", try using "fuse-overlayfs" or "native"'
    - 'failed to create shim task: failed to mount rootfs component &{overlay overlay [index=off workdir=/var/lib/containerd/w]}: invalid argument'
    - 'kernel: overlayfs: filesystem on ''/var/lib/containerd/io.containerd.snapshotter.v1.overlayfs/snapshots/7/fs'' not supported as upperdir'
    - 'failed to mount rootfs component &{overlay overlay [workdir=/var/lib/containerd/w]}: no such device'
  no_match:
    - '"fuse-overlayfs" snapshotter cannot be enabled for "/var/lib/rancher/k3s/agent/containerd", try using "native"'
    - '"stargz" snapshotter cannot be enabled for "/var/lib/rancher/k3s/agent/containerd", try using "overlayfs" or "native"'
    - loading plugin "io.containerd.snapshotter.v1.overlayfs"
