id: image-short-name-refused
kind: cause
confidence: confirmed
title: 'The container runtime refuses the short image name {{image}}, which names no registry'
cause: >-
  CRI-O and Podman do not assume docker.io, and refuse a short name when no search registry is set. From 1.34, CRI-O also
  refuses one that several search registries could serve. An image that was built locally gets this too if it is not in the
  storage of this user or node.
when:
  regex:
    - 'short name mode is enforcing, but image name (?P<image>\S+)'
    - short-name "(?P<image>[^"]+)" did not resolve to an alias
explains: [image-pull-failed]
impact: true
fill:
  - use: find-who-manages-it
  - use: find-the-container-of-the-image
  - use: find-the-container
  - use: find-the-image-field-in-awx
  - let:
      qualified: "(image.contains('/') ? 'docker.io/' : 'docker.io/library/') + image"
remediations:
  - summary: Name the registry in the image. This assumes that it comes from Docker Hub.{{managed_note|}}
    command: kubectl -n {{namespace}} set image {{workload}} {{container}}={{qualified|<registry>/<repository>:<tag>}}
    risk: disruptive
    when:
      expr: awx_owner == null && kind != null && !name.startsWith('automation-job-')
    if: a workload names the image
  - use: set-the-image-and-tag-in-awx
  - use: set-the-whole-image-in-awx
  - use: set-the-image-of-the-job
  - summary: >-
      Wherever the image is named, write it with its registry. If it comes from Docker Hub, that is
      {{qualified|docker.io/ and then its name}}.
    risk: safe
    url: https://github.com/cri-o/cri-o/pull/9401
  - use: replace-the-stuck-pod
verify: failure-is-gone
examples:
  match:
    - 'Warning  InspectFailed  40s  kubelet  Failed to inspect image "": short name mode is enforcing, but image name redis:7 returns ambiguous list'
    - 'Error: short-name "cart:2" did not resolve to an alias and no unqualified-search registries are defined in "/etc/containers/registries.conf"'
  no_match:
    - 'Warning  Failed  40s  kubelet  Failed to pull image "registry.example.com/cart:2": manifest unknown'
