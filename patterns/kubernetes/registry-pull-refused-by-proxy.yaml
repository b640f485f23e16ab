id: registry-pull-refused-by-proxy
kind: cause
severity: error
confidence: likely
title: An HTTP proxy does not let the pull through to the image registry {{registry|that the node pulls from}}
cause: >-
  The pull goes through a proxy, which opens no tunnel to the registry. "Proxy Authentication Required" means that it wants a
  login, "Forbidden" that its rules deny the host, and the others that it cannot reach the host. An internal registry may be
  missing from NO_PROXY.
when:
  regex:
    - 'https://(?P<registry>[^/\s"]+)/v2/(?:\S+/(?:manifests|blobs)/\S*|"?): (?P<login>Proxy Authentication Required)'
    - '(?:Error response from daemon|failed to do request|pinging container registry \S+): (?:Get|Head) "?https://(?P<registry>[^/\s"]+)/v2/\S*: (?:Forbidden|Service Unavailable|Bad Gateway|Gateway Time-?out)'
  with: '^(?:.*?pull (?:and unpack )?image "(?P<image>[^"]+)")?'
explains: [image-pull-failed, image-pull-unauthorized, pod-sandbox-failed, registry-unreachable]
impact: true
remediations:
  - summary: Have the proxy allow and reach {{registry|the registry}} and its download hosts. A mirror avoids the proxy.
    risk: safe
    when:
      expr: login == null
    if: the proxy asks for no login
    url: https://docs.k3s.io/installation/private-registry
  - summary: >-
      If the proxy wants a login, write it into HTTPS_PROXY of the runtime; if the registry is internal, add it to NO_PROXY. Then
      restart the runtime, on one node after another. On k3s they are in /etc/systemd/system/k3s.service.env
      (k3s-agent.service.env on an agent); on RKE2, in /etc/default/rke2-server or rke2-agent; for containerd, CRI-O or Docker,
      in a systemd drop-in. A command such as podman or helm reads them from its own environment, and needs no restart.
    command: sudo systemctl daemon-reload && sudo systemctl restart <runtime-service>
    risk: disruptive
    url: https://docs.k3s.io/advanced#configuring-an-http-proxy
verify: the-node-pulls-the-image
examples:
  match:
    - 'Failed to pull image "registry.example.com/cart:2": failed to do request: Head "https://registry.example.com/v2/cart/manifests/2": Forbidden'
    - 'Warning  Failed  40s  kubelet  Failed to pull image "registry.example.com/cart:2": failed to do request: Head "https://registry.example.com/v2/cart/manifests/2": Proxy Authentication Required'
    - 'Warning  Failed  40s  kubelet  Failed to pull image "registry.example.com/cart:2": failed to do request: Head "https://registry.example.com/v2/cart/manifests/2": Service Unavailable'
  no_match:
    - |
      level=error msg="Notify for alerts failed" err="Post \"https://events.example.com/v2/enqueue\": Proxy Authentication Required"
    - 'Failed to pull image "registry.example.com/cart:2": unexpected status from HEAD request to https://registry.example.com/v2/cart/manifests/2: 403 Forbidden'
