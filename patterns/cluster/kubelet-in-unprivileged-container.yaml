id: kubelet-in-unprivileged-container
kind: cause
severity: critical
confidence: likely
title: The kubelet runs in a container or sandbox that denies it /proc/sys or /dev/kmsg
cause: >-
  The node is itself a container (LXC, LXD, OpenVZ, rootless), where kernel sysctls are read-only or the kernel log device is
  hidden. The kubelet needs both at start-up and exits, unless the container is an unprivileged one and the kubelet is told so.
when:
  regex:
    - 'open /proc/sys/(?:kernel/panic(?:_on_oops)?|vm/overcommit_memory|vm/panic_on_oom|kernel/keys/root_max\w+): (?:permission denied|read-only file system)'
    - 'failed to create kubelet: open /dev/kmsg: '
    - enable KubeletInUserNamespace feature flag
  with: (?i)kubelet|ContainerManager|kernel flag|k3s|rke2|kubelite
  without: running in UserNS, ignoring
explains: [node-not-ready, api-server-not-running, api-server-unreachable]
scope: node
remediations:
  - summary: >-
      Run the node in a virtual machine. To keep it in an unprivileged container, start the kubelet with
      --feature-gates=KubeletInUserNamespace=true. For K3s that is --kubelet-arg=feature-gates=KubeletInUserNamespace=true. In a
      privileged container that gate does nothing: its host must provide /dev/kmsg and a writable /proc/sys.
    risk: disruptive
    url: https://github.com/k3s-io/k3s/issues/4249
  - summary: >-
      If the container is a privileged one of LXD and only /dev/kmsg is missing, pass that device in from the host. The
      container can then read the host's kernel log.
    command: lxc config device add <lxd-container> kmsg unix-char source=/dev/kmsg path=/dev/kmsg
    undo: lxc config device remove <lxd-container> kmsg
    risk: weakens-security
    url: https://github.com/canonical/lxd/issues/6013
verify: node-is-ready
examples:
  match:
    - 'failed to run Kubelet: failed to create kubelet: open /dev/kmsg: no such file or directory'
    - 'Failed to start ContainerManager open /proc/sys/vm/overcommit_memory: read-only file system'
    - '"Failed to create an oomWatcher (running in UserNS, Hint: enable KubeletInUserNamespace feature flag to ignore the error)" err="open /dev/kmsg: operation not permitted"'
  no_match:
    - 'cat: /dev/kmsg: Operation not permitted'
    - 'kubelet[812]: "Updating kernel flag failed (running in UserNS, ignoring)" err="open /proc/sys/kernel/panic: permission denied"'
    - 'tuner: open /proc/sys/vm/overcommit_memory: read-only file system'
