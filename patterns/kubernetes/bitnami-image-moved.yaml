id: bitnami-image-moved
kind: cause
title: 'The Bitnami image {{image}} was removed from Docker Hub'
cause: >-
  In August and September 2025 Bitnami moved its versioned images from docker.io/bitnami to docker.io/bitnamilegacy, so the
  tags that older charts name no longer exist and the pull fails with "not found". A misspelt tag gets the same answer, and is
  missing from bitnamilegacy too.
when:
  regex: '[Ff]ailed to pull (?:and unpack )?image "(?P<image>(?:(?:registry-1\.)?docker\.io/)?bitnami/[^"]+)"'
  with: (?&image-not-found)
  # Sealed Secrets and minideb were not moved.
  without: bitnami/(?:sealed-secrets|minideb)|no match for platform|no matching manifest for|content digest|failed to extract layer|(?&pull-lost-something-else)
confirm:
  - summary: See that the tag was moved.
    command: skopeo inspect --raw docker://{{legacy|docker.io/bitnamilegacy/<repository>:<tag>}}
explains: [image-not-found]
impact: true
fill:
  - use: find-who-manages-it
  - use: find-the-container-of-the-image
  - use: find-the-container
  - let:
      legacy: "'docker.io/bitnamilegacy/' + image.find('bitnami/(.+)')"
remediations:
  - summary: >-
      As a stopgap, use the same tag under bitnamilegacy, which gets no security updates. Do so for each Bitnami image of the
      pod.{{managed_note|}}
    command: kubectl -n {{namespace}} set image {{workload}} {{container}}={{legacy|docker.io/bitnamilegacy/<repository>:<tag>}}
    risk: disruptive
    url: https://github.com/bitnami/containers/issues/83267
  - summary: For the long term, move to an image that is maintained.
    risk: disruptive
  - summary: >-
      If a Bitnami chart then refuses the image as "unrecognized", set global.security.allowInsecureImages=true in its values.
      That turns off its check of image names.
    risk: weakens-security
    url: https://github.com/bitnami/charts/issues/30850
  - use: replace-the-stuck-pod
verify: pods-are-ready
examples:
  match:
    - 'Warning  Failed  40s  kubelet  Failed to pull image "docker.io/bitnami/redis:7.0.5": docker.io/bitnami/redis:7.0.5: not found'
  no_match:
    - 'Warning  Failed  40s  kubelet  Failed to pull image "docker.io/bitnami/redis:7.0.5": 429 Too Many Requests'
    - |
      Warning  Failed  40s  kubelet  Failed to pull image "docker.io/bitnami/sealed-secrets-controller:v0.99": docker.io/bitnami/sealed-secrets-controller:v0.99: not found
