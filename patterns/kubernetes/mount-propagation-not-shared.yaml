id: mount-propagation-not-shared
kind: cause
severity: error
confidence: confirmed
title: A volume from the host needs mount propagation, but the mount on the node is not shared
cause: >-
  The container asks for Bidirectional or HostToContainer propagation, as CSI drivers and node-exporter do, and the container
  runtime does not see {{mount|that path}} as a shared mount. systemd makes mounts shared at boot; other init systems, and nodes
  that are containers, may not.
when:
  regex: but it is not a shared (?:or slave )?mount
  with: '^(?:.*is mounted on "?(?P<mount>/[^\s"]*))?'
confirm:
  - summary: See the propagation on the node.
    command: findmnt -o TARGET,PROPAGATION {{mount|/}}
explains: [container-create-failed, crash-loop]
remediations:
  - summary: On the node, make the mount shared. This lasts until it reboots, so run the same at every boot.
    command: sudo mount --make-rshared {{mount|/}}
    risk: safe
    url: https://github.com/prometheus/node_exporter/issues/2002
  - summary: >-
      If the node shows it as shared already, the runtime has a mount namespace of its own. Take MountFlags=slave out of its
      systemd unit, if it is there, and restart it.
    risk: disruptive
  - summary: >-
      If you cannot change the node, as with Docker Desktop, and the container only reads the host, as node-exporter does, take
      mountPropagation (with Docker, rslave) out of its volume mount. A CSI driver needs it.
    risk: disruptive
verify: failure-is-gone
examples:
  match:
    - 'Error: failed to generate spec: path "/var/lib/kubelet" is mounted on "/" but it is not a shared mount'
  no_match:
    - WARN[0000] "/" is not a shared mount, this could cause issues or missing mounts with rootless containers
