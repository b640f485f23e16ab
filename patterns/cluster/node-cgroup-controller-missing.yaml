id: node-cgroup-controller-missing
kind: cause
severity: critical
confidence: confirmed
title: 'The node cannot start Kubernetes: the {{controller|memory}} cgroup controller is not enabled'
cause: >-
  The kubelet needs the cpu, cpuset and memory cgroup controllers. Raspberry Pi OS boots with the memory controller off, and
  an LXC container or a rootless set-up has only those that the host delegates to it.
when:
  regex:
    - '[Ff]ailed to find (?P<controller>memory|cpuset|cpu|pids) cgroup'
    - 'missing required cgroups: (?P<controller>\w+)'
explains: [node-not-ready, api-server-not-running]
remediations:
  - summary: >-
      On a Raspberry Pi that lacks the memory controller, add it to the one line of cmdline.txt and reboot. Older releases have
      the file in /boot.
    command: sudo sed -i.bak '1 s/$/ cgroup_memory=1 cgroup_enable=memory/' /boot/firmware/cmdline.txt && sudo reboot
    risk: disruptive
    url: https://docs.k3s.io/installation/requirements
  - summary: If the node is a container or runs rootless, delegate the {{controller|missing}} controller to it from the host.
    risk: disruptive
  - summary: >-
      On any other machine, remove a cgroup_disable option from the kernel's command line and reboot. If /proc/cmdline has none,
      boot a kernel that is built with the controller.
    risk: disruptive
verify: node-is-ready
examples:
  match:
    - 'k3s[640]: level=fatal msg="failed to find memory cgroup (v2)"'
    - '[ERROR SystemVerification]: missing required cgroups: memory'
  no_match:
    - '[WARNING SystemVerification]: missing optional cgroups: hugetlb'
