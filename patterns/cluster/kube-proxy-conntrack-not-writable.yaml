id: kube-proxy-conntrack-not-writable
kind: cause
severity: critical
confidence: likely
title: kube-proxy may not set nf_conntrack_max or the table's hash size, and crashes
cause: >-
  The node is itself a container (kind, k3d, minikube, LXC), and since Linux 5.12.2 this setting is read-only outside the host's
  network namespace. kube-proxy exits, so no Service address works, including that of the API server. A kube-proxy that is not
  privileged, or another program that tunes this setting, gets the same error.
when:
  regex:
    - 'netfilter/nf_conntrack_max: (?:permission denied|read-only file system)'
    - 'nf_conntrack/parameters/hashsize: (?:operation not supported|permission denied|read-only file system)'
  # K3s and RKE2 try this themselves, and carry on when it fails.
  without: Failed to set sysctl
explains: [crash-loop, pod-cannot-reach-api-server]
scope: node
remediations:
  - summary: >-
      If kube-proxy runs as a DaemonSet, set conntrack.maxPerCore to 0 in its ConfigMap, so that it leaves the limit alone, and
      restart it. Current kind, k3d and minikube do this for new clusters.
    command: >-
      kubectl -n kube-system get configmap kube-proxy -o yaml | sed 's/maxPerCore: [a-z0-9]*/maxPerCore: 0/' | kubectl replace
      -f - && kubectl -n kube-system rollout restart daemonset/kube-proxy
    risk: disruptive
    url: https://github.com/kubernetes-sigs/kind/issues/2240
  - summary: Start K3s or RKE2 with --kube-proxy-arg=conntrack-max-per-core=0.
    risk: disruptive
    when: {use: cluster-is-k3s-or-rke2}
    if: the cluster is K3s, k3d or RKE2
verify:
  - summary: On the node, kube-proxy answers its health check.
    command: curl -sS http://localhost:10256/healthz
    otherwise: Give kube-proxy's new log to awx-rca or to whoever helps you.
examples:
  match:
    - 'F0304 10:00:00.000000       1 server.go:495] open /proc/sys/net/netfilter/nf_conntrack_max: permission denied'
    - 'F0304 10:00:00.000000       1 server.go:497] write /sys/module/nf_conntrack/parameters/hashsize: operation not supported'
  no_match:
    - 'I0304 10:00:00.000000       1 conntrack.go:100] Set sysctl ''net/netfilter/nf_conntrack_max'' to 131072'
    - 'level=error msg="Failed to set sysctl: open /proc/sys/net/netfilter/nf_conntrack_max: permission denied"'
