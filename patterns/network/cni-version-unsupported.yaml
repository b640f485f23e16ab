id: cni-version-unsupported
kind: cause
severity: critical
confidence: confirmed
title: A CNI plugin does not support the cniVersion in the network configuration
cause: >-
  A file in /etc/cni/net.d, or a NetworkAttachmentDefinition, asks for a version of the CNI specification that the plugin binary
  does not support, so pods on that network cannot start. containerd 1.6.0 to 1.6.3 causes this with older plugins by itself. A
  new plugin may also have dropped an old version.
when:
  regex: incompatible CNI versions
explains: [pod-sandbox-failed]
scope: node
remediations:
  - summary: >-
      If the plugin is a standard one, such as bridge, loopback or portmap, and lists only older versions, unpack a current
      cni-plugins archive over the node's plugins. K3s and MicroK8s keep theirs elsewhere, and get new ones with an upgrade.
      Upgrade containerd too if it is 1.6.0 to 1.6.3. An add-on's own plugin comes with an upgrade of that add-on.
    command: sudo tar -C /opt/cni/bin -xzf <cni-plugins-archive>
    risk: disruptive
    url: https://github.com/containerd/containerd/issues/6876
  - summary: >-
      If you cannot upgrade, or that does not help, set cniVersion to one that the error lists. Where an add-on writes the file,
      change its ConfigMap and delete its pod on the node.
    risk: disruptive
verify: new-pods-get-a-network
examples:
  match:
    - 'Failed to create pod sandbox: plugin type="bridge" failed (add): incompatible CNI versions; config is "1.0.0", plugin supports ["0.3.1" "0.4.0"]'
  no_match:
    - '"cniVersion": "1.0.0"'
