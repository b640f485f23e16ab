id: sysctl-forbidden
kind: cause
confidence: confirmed
title: 'The kubelet rejects {{pod|the pod}} because the sysctl {{sysctl|that it sets}} is not allowed'
cause: >-
  A pod may set only a small safe set of sysctls unless the kubelet of its node allows more. The pod fails with SysctlForbidden,
  and its controller keeps making new ones. A sysctl of the whole node, such as vm.max_map_count, can never be allowed, nor can
  a network or IPC one for a pod with hostNetwork or hostIPC.
when:
  any:
    - regex:
        - 'forbidden sysctl: "(?P<sysctl>[^"]+)"'
        - '(?P<pod>[a-z0-9][a-z0-9.-]*)\s+\d+/\d+\s+(?:Init:)?SysctlForbidden'
      with: '^(?:.*not allowed with host (?P<shared>\w+) enabled)?'
    - object: Pod
      as: p
      where: p.status.reason == 'SysctlForbidden'
      quote: SysctlForbidden
explains: [pod-not-ready]
impact: true
fill:
  - use: find-who-manages-it
remediations:
  - summary: Take the sysctl out of the pod template. This removes all of its sysctls.{{managed_note|}}
    command: kubectl -n {{namespace}} patch {{workload}} -p '{"spec":{"template":{"spec":{"securityContext":{"sysctls":null}}}}}'
    risk: disruptive
    url: 'https://kubernetes.io/docs/tasks/administer-cluster/sysctl-cluster/#enabling-unsafe-sysctls'
  - summary: >-
      If the pod needs it, take it out of the pod all the same, and set it on each node that runs the pod. It then holds for
      everything there.
    command: echo '{{sysctl|<sysctl>}}=<value>' | sudo tee -a /etc/sysctl.d/90-pods.conf && sudo sysctl -p /etc/sysctl.d/90-pods.conf
    risk: disruptive
    when:
      expr: shared != null || !ifShown(sysctl).matches('^(?:net[./]|fs[./]mqueue[./]|kernel[./](?:shm|msg|sem))')
    if: it is a sysctl of the whole node, or the pod shares the network or IPC of the host
  - summary: >-
      If the pod needs it, add {{sysctl|its name}} to allowedUnsafeSysctls in the kubelet configuration of the nodes, and
      restart the kubelet, on one node first: it does not start if the list holds a sysctl of the whole node. Any pod on them
      may then set it.
    risk: weakens-security
    when:
      expr: shared == null && ifShown(sysctl).matches('^(?:net[./]|fs[./]mqueue[./]|kernel[./](?:shm|msg|sem))')
    if: it is a network or IPC sysctl, and the pod does not share those of the host
verify: pods-are-ready
examples:
  match:
    - 'Warning  SysctlForbidden  40s  kubelet  forbidden sysctl: "net.core.somaxconn" not allowlisted'
    - cart-0   0/1   SysctlForbidden   0   3m
    - 'Warning  SysctlForbidden  40s  kubelet  forbidden sysctl: "net.ipv4.tcp_syncookies" not allowed with host net enabled'
    - 'Warning  SysctlForbidden  40s  kubelet  forbidden sysctl: "vm.max_map_count" not allowlisted'
  no_match:
    - net.core.somaxconn = 4096
