id: image-pull-unauthorized
kind: cause
title: 'The registry denies access to {{image|the image}}: it is private or does not exist'
cause: >-
  The image is private and the pod has no valid credentials for the registry: imagePullSecrets is missing, names a Secret that
  is not in this namespace, or holds an expired login. Docker Hub and Quay give the same answer for a repository that does not
  exist, so check the spelling of the name too. A bare 403 can also come from a firewall, or a registry that admits only
  certain addresses.
when:
  use: image-pull-error
  with: '(?i:unauthorized)|pull access denied|authentication required|no basic auth credentials|403 Forbidden|insufficient_scope|access to the resource is denied|denied: |authorization failed|invalid username/password'
  without: 'toomanyrequests|Too Many Requests|(?:mkdir|open|lchown|lstat) \S+ permission denied|failed to (?:extract|register) layer.*permission denied'
explains: [image-pull-failed, pod-sandbox-failed]
impact: true
fill:
  - use: find-whether-the-node-wants-the-image
  - use: find-who-manages-it
  - use: find-where-to-log-in
  - use: find-the-container-of-the-image
  - use: find-the-container
remediations:
  - use: give-the-node-its-own-image
  - summary: >-
      If the registry is that of your cloud (ECR, ACR, Artifact Registry), let the identity of the nodes read it instead. A
      stored token expires within hours.
    risk: safe
    when:
      expr: "default(image, '').matches('[.]ecr[.]|[.]azurecr[.]io/|gcr[.]io/|[.]pkg[.]dev/') && node_image == null"
    if: it is the registry of a cloud
  - use: give-the-workload-a-pull-secret
  - use: give-a-pull-secret-to-awx
  - use: give-the-job-a-registry-credential
  - summary: 'If the image should be public, its name is wrong: correct it.{{managed_note|}}'
    command: kubectl -n {{namespace}} set image {{workload}} {{container}}=<right-image>
    risk: disruptive
    url: https://kubernetes.io/docs/tasks/configure-pod-container/pull-image-private-registry/
  - summary: If a login that works elsewhere gets 403 on the node, have the address of the node allowed at the registry or the firewall.
    risk: safe
    when:
      text: 403 Forbidden
      same: subject
    if: the answer is 403 Forbidden
  - use: replace-the-stuck-pod
verify: pods-are-ready
examples:
  match:
    - 'Warning  Failed  40s  kubelet  Failed to pull image "registry.example.com/cart:2": failed to authorize: failed to fetch anonymous token: unexpected status: 401 Unauthorized'
  no_match:
    - 'Warning  Failed  40s  kubelet  Failed to pull image "registry.example.com/cart:2": manifest unknown'
    - |
      Warning  Failed  40s  kubelet  Failed to pull image "registry.example.com/cart:2": failed to extract layer sha256:1f0c: failed to mount /var/lib/containerd/tmpmounts/containerd-mount12: permission denied: unknown
