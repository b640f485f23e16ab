id: kubelet-refuses-cgroup-v1
kind: cause
severity: critical
confidence: confirmed
title: The kubelet refuses to start because the node uses cgroup v1
cause: >-
  From Kubernetes 1.35 the kubelet exits by default on a host with cgroup v1, which RHEL 8, Ubuntu 20.04 and older systems
  boot with. The node needs cgroup v2, or failCgroupV1 set to false. For cgroup v2 Kubernetes asks for kernel 5.8 or later,
  and kubeadm's SystemVerification rejects a 4.x kernel either way.
when:
  regex:
    - configured to not run on a host using cgroup v1
    - '\[ERROR SystemVerification\]: cgroups v1 support'
explains: [node-not-ready, api-server-not-running, api-server-unreachable]
scope: node
remediations:
  - summary: >-
      Boot the node with systemd.unified_cgroup_hierarchy=1, which stops whatever still runs there. The command is for RHEL 8 and
      its relatives. On Debian and Ubuntu, add it to GRUB_CMDLINE_LINUX in /etc/default/grub, run update-grub and reboot. RHEL 7
      is too old and must be replaced. For a node in a container, change the host. First update Java older than 8u372 or
      11.0.16, and agents that read /sys/fs/cgroup.
    command: sudo grubby --update-kernel=ALL --args=systemd.unified_cgroup_hierarchy=1 && sudo reboot
    risk: disruptive
    url: https://kubernetes.io/docs/concepts/architecture/cgroups/
  - summary: >-
      To stay on cgroup v1 for now, set failCgroupV1 to false in the kubelet's configuration. For K3s that is
      --kubelet-arg=fail-cgroupv1=false. kubeadm writes that file anew, so set it in kubeadm's configuration or the
      kubelet-config ConfigMap, and pass --ignore-preflight-errors=SystemVerification.
    risk: disruptive
verify: node-is-ready
examples:
  match:
    - 'failed to validate kubelet configuration, error: kubelet is configured to not run on a host using cgroup v1'
    - '[ERROR SystemVerification]: cgroups v1 support is deprecated and will be removed in a future release.'
  no_match:
    - '[WARNING SystemVerification]: cgroups v1 support is deprecated'
