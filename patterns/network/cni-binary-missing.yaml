id: cni-binary-missing
kind: cause
severity: critical
confidence: confirmed
title: The CNI plugin binary {{plugin}} is missing on the node
cause: >-
  The CNI configuration names a plugin that is not in the runtime's binary directory. The standard plugins were never
  installed, the add-on put them in /opt/cni/bin while the distribution looks elsewhere (K3s, MicroK8s), or a removed add-on
  left its configuration behind.
when:
  regex: 'failed to find plugin "(?P<plugin>[^"]+)" in path'
explains: [pod-sandbox-failed, cni-not-initialized]
scope: node
fill:
  - regex: 'failed to find plugin "[^"]+" in path \[(?P<directory>/[^\s\]]+)'
  - let:
      is_standard: >-
        plugin in ['bandwidth', 'bridge', 'dhcp', 'dummy', 'firewall', 'host-device', 'host-local', 'ipvlan', 'loopback', 'macvlan',
        'portmap', 'ptp', 'sbr', 'static', 'tap', 'tuning', 'vlan', 'vrf']
remediations:
  - summary: >-
      Download the cni-plugins archive for the node's architecture from the link, unpack it, and put {{plugin}} where the
      runtime looks.
    command: sudo install -D -m 755 <unpacked-directory>/{{plugin}} {{directory|<cni-bin-directory>}}/{{plugin}}
    risk: safe
    url: https://github.com/containernetworking/plugins/releases
    when: {expr: is_standard}
    if: it is one of the standard plugins
  - summary: >-
      If the add-on that {{plugin}} belongs to is in use, see that its pod runs on this node and installs into {{directory|the
      directory in the message}}, and delete that pod so that it copies the plugin again. Flannel's old manifests copy no
      plugin, so those need an upgrade.
    risk: disruptive
    when: {expr: '!is_standard'}
    if: it is not one of the standard plugins
  - summary: >-
      Only if the configuration that names {{plugin}} is left from an add-on that was removed, move its file out of the CNI
      directory.
    command: sudo mv /etc/cni/net.d/<its-file> /root/
    risk: disruptive
    url: https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/
verify: new-pods-get-a-network
examples:
  match:
    - 'failed to setup network for sandbox "1a2b": plugin type="loopback" failed (add): failed to find plugin "loopback" in path [/opt/cni/bin]'
    - 'plugin type="flannel" failed (add): failed to find plugin "flannel" in path [/opt/cni/bin]'
  no_match:
    - 'failed to find plugin descriptor'
