id: node-cgroup-controller-missing
kind: cause
severity: critical
confidence: likely
title: 'The node cannot start Kubernetes: it finds no {{controller|memory}} cgroup controller'
cause: >-
  The kubelet needs the cpu, cpuset and memory cgroup controllers. Raspberry Pi OS boots with the memory controller off, and
  an LXC container or a rootless set-up has only those that the host delegates to it. A K3s from before 2021 does not know
  cgroup v2, and says this on any host that uses it.
when:
  regex:
    - '[Ff]ailed to find (?P<controller>memory|cpuset|cpu|pids) cgroup'
    - 'missing required cgroups: (?P<controller>\w+)'
confirm:
  - summary: On the node, list the controllers. The first file exists only with cgroup v2.
    command: cat /sys/fs/cgroup/cgroup.controllers || cat /proc/cgroups
explains: [node-not-ready, api-server-not-running]
remediations:
  - summary: >-
      On a Raspberry Pi, turn the controllers on in the one line of cmdline.txt and reboot. Older releases have the file in /boot.
    command: >-
      sudo sed -i.bak '1 s/$/ cgroup_enable=cpuset cgroup_memory=1 cgroup_enable=memory/' /boot/firmware/cmdline.txt && sudo reboot
    risk: disruptive
    url: https://docs.k3s.io/installation/requirements
  - summary: If the node is a container or runs rootless, delegate the {{controller|missing}} controller to it from the host.
    risk: disruptive
  - summary: If cgroup.controllers lists {{controller|it}} already, install a current release of K3s or kubeadm.
    risk: disruptive
  - summary: >-
      If any other machine lacks it, remove a cgroup_disable option from the kernel's command line and reboot. If /proc/cmdline
      has none, boot a newer kernel that is built with the controller.
    risk: disruptive
verify: node-is-ready
examples:
  match:
    - 'k3s[640]: level=fatal msg="failed to find memory cgroup (v2)"'
    - '[ERROR SystemVerification]: missing required cgroups: memory'
  no_match:
    - '[WARNING SystemVerification]: missing optional cgroups: hugetlb'
