id: registry-name-not-resolved
kind: cause
confidence: confirmed
title: 'The node cannot resolve {{looked_up}}, a host of the image registry that it pulls from'
cause: >-
  The DNS lookup of the registry, or of its mirror, login or download host, fails, so {{image|the image}} is not pulled. Either
  the host in the image name is misspelt or does not exist, or the resolver of the node does not answer for it. Pulls use the DNS
  of the node, not that of the cluster, so Service names do not work.
when:
  use: image-pull-error-with-registry
  with: 'lookup (?P<looked_up>[^\s:]+).*(?:no such host|server misbehaving|i/o timeout|Try again|connection refused|[Tt]emporary failure)'
  without: (?&proxy-was-not-reached)
confirm:
  - summary: On the node, look the name up.
    command: getent hosts {{looked_up|<registry-host>}}
explains: [image-pull-failed, pod-sandbox-failed, dns-lookup-failed]
impact: true
fill:
  - use: find-whether-the-node-wants-the-image
  - use: find-who-manages-it
  - use: find-the-container-of-the-image
  - use: find-the-container
remediations:
  - summary: If the host in the image name is wrong, correct it.{{managed_note|}}
    command: kubectl -n {{namespace}} set image {{workload}} {{container}}=<right-image>
    risk: disruptive
    when:
      expr: node_image == null
    if: a pod names the image
  - summary: >-
      If the host is right, give the node a name server that knows it, in /etc/resolv.conf or whatever writes that file. Without
      internet access, pull through a mirror or a proxy.
    risk: safe
    url: https://docs.k3s.io/installation/private-registry
  - use: give-the-node-its-own-image
  - use: replace-the-stuck-pod
verify: pods-are-ready
examples:
  match:
    - 'Warning  Failed  40s  kubelet  Failed to pull image "registry.example.com/cart:2": dial tcp: lookup registry.example.com on 10.0.0.2:53: no such host'
  no_match:
    - 'Warning  Failed  40s  kubelet  Failed to pull image "registry.example.com/cart:2": dial tcp 192.0.2.7:443: i/o timeout'
