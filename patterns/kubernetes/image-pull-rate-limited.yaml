id: image-pull-rate-limited
kind: cause
confidence: confirmed
title: 'Images cannot be pulled: the pull rate limit of the registry was reached'
cause: >-
  The registry answers 429 Too Many Requests for {{image|the image}}. Where anonymous pulls are counted by IP address, as
  on Docker Hub, all the nodes behind one NAT address share a single allowance. A pull secret helps only where a login raises the limit,
  and is never used for the sandbox (pause) image.
when:
  any:
    - use: image-pull-error
      with: toomanyrequests|429 Too Many Requests
    - regex: 'toomanyrequests: You have reached your'
explains: [image-pull-failed, pod-sandbox-failed]
impact: true
fill:
  - use: find-whether-the-node-wants-the-image
  - use: find-whether-docker-was-run-by-hand
  - use: find-who-manages-it
  - use: find-where-to-log-in
remediations:
  - use: give-the-node-its-own-image
  - summary: If Docker or Podman pulls the image, log in there with `docker login` or `podman login`.
    risk: safe
    when:
      expr: "kind == null && image == null"
    if: no kubelet pulls it
  - use: give-the-workload-a-pull-secret
  - use: give-a-pull-secret-to-awx
  - use: give-the-job-a-registry-credential
  - summary: 'Pull through a mirror, or wait until the allowance comes back. A kubelet retries by itself.'
    risk: safe
    url: https://github.com/kurokobo/awx-on-k3s/issues/35
  - use: replace-the-stuck-pod
verify: failure-is-gone
examples:
  match:
    - 'Warning  Failed  40s  kubelet  Failed to pull image "redis:7": 429 Too Many Requests - Server message: toomanyrequests'
    - 'Error response from daemon: toomanyrequests: You have reached your pull rate limit.'
  no_match:
    - GET /api/v2/jobs/ 429 Too Many Requests
