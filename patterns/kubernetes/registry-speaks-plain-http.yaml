id: registry-speaks-plain-http
kind: cause
confidence: confirmed
title: 'The image registry {{server|in use}} speaks plain HTTP, but the node expects HTTPS'
cause: >-
  Container runtimes use TLS for every registry or mirror unless it is declared insecure, and the one that was asked for
  {{image|the image}} has no TLS on that port.
when:
  all:
    - use: image-pull-error-with-registry
      with: '^(?:.*https://(?P<contacted>[^/\s"]+))?.*server gave HTTP response to HTTPS client'
      without: (?&public-registry-answers-in-plain-http)|(?&proxy-was-not-reached)
    - let:
        server: default(contacted, registry)
explains: [image-pull-failed, pod-sandbox-failed]
impact: true
remediations:
  - summary: Give the registry a TLS certificate that the nodes trust.
    risk: safe
    url: https://docs.k3s.io/installation/private-registry
  - summary: >-
      Or let the nodes use plain HTTP, so that anyone on the path can read logins and alter images. On k3s, under mirrors in
      /etc/rancher/k3s/registries.yaml, give "{{registry|<registry>}}" the endpoint "http://{{server|<registry>}}". containerd
      takes that URL in the registry's hosts.toml, CRI-O insecure = true in registries.conf, and Docker insecure-registries in
      daemon.json. Then restart the runtime. To undo it, remove that entry.
    risk: weakens-security
verify: the-node-pulls-the-image
examples:
  match:
    - 'Warning  Failed  40s  kubelet  Failed to pull image "registry.example.com/cart:2": http: server gave HTTP response to HTTPS client'
    - 'Failed to pull image "docker.io/library/redis:7": failed to do request: Head "https://mirror.example.com:5000/v2/library/redis/manifests/7?ns=docker.io": http: server gave HTTP response to HTTPS client'
  no_match:
    - 'Get "https://cart:8080": http: server gave HTTP response to HTTPS client'
    - 'Failed to pull image "redis:7": Error response from daemon: Get "https://registry-1.docker.io/v2/": http: server gave HTTP response to HTTPS client'
