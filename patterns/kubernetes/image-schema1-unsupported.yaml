id: image-schema1-unsupported
kind: cause
confidence: confirmed
title: 'The registry serves {{image|the image}} in the old schema 1 format, which the runtime no longer pulls'
cause: >-
  containerd 2.0 and Docker 26 turned off Docker manifest schema 1, so very old images stop pulling after a node upgrade.
when:
  regex:
    - Pulling Schema 1 images have been deprecated
    - 'manifest\.v1\+prettyjws"? (?:is no longer|not) supported'
    - manifest version 2, schema 1 support is disabled
    - manifest version 2, schema 1 (?:support )?has been removed
  with: '^(?:.*?pull image "(?P<image>[^"]+)")?'
explains: [image-pull-failed]
impact: true
fill:
  - use: find-whether-docker-was-run-by-hand
  - use: find-who-manages-it
  - use: find-the-container-of-the-image
  - use: find-the-container
remediations:
  - summary: Use a newer tag of the image.{{managed_note|}}
    command: kubectl -n {{namespace}} set image {{workload}} {{container}}=<newer-image>
    risk: disruptive
    when:
      expr: by_hand == null
    if: a pod runs it
  - summary: If the image has no newer tag, copy it to your own registry in the current format, and use that copy.
    command: skopeo copy --format v2s2 docker://{{image}} docker://<your-registry>/<repository>:<tag>
    risk: safe
    url: https://github.com/containerd/containerd/pull/11681
  - use: replace-the-stuck-pod
verify: failure-is-gone
examples:
  match:
    - 'Warning  Failed  40s  kubelet  Failed to pull image "registry.example.com/cart:2": Pulling Schema 1 images have been deprecated and disabled by default since containerd v2.0.'
    - 'Warning  Failed  40s  kubelet  Failed to pull image "registry.example.com/cart:2": not implemented: media type "application/vnd.docker.distribution.manifest.v1+prettyjws" is no longer supported since containerd v2.1'
    - 'Warning  Failed  40s  kubelet  Failed to pull image "registry.example.com/cart:2": [DEPRECATION NOTICE] Docker Image Format v1 and Docker Image manifest version 2, schema 1 support is disabled by default and will be removed in an upcoming release.'
    - 'Warning  Failed  40s  kubelet  Failed to pull image "registry.example.com/cart:2": Docker Image Format v1 and Docker Image manifest version 2, schema 1 support has been removed.'
  no_match:
    - 'Warning  Failed  40s  kubelet  Failed to pull image "registry.example.com/cart:2": manifest unknown'
