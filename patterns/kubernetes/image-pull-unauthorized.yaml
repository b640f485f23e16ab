id: image-pull-unauthorized
kind: cause
title: 'Access to {{image|the image}} is denied: {{meaning}}'
cause: >-
  A private image needs a valid login: imagePullSecrets is missing, names a Secret that is not in this namespace, or holds a login
  that has expired or may not read it. A refused login fails even for a public image. Docker Hub and Quay also deny a repository
  that does not exist, so check the name too. A bare 403 can also come from a firewall, or a registry that admits only certain
  addresses.
when:
  all:
    - use: image-pull-error
      with: '(?P<denial>.*(?:(?i:unauthorized)|pull access denied|authentication required|no basic auth credentials|403 Forbidden|insufficient_scope|access to the resource is denied|denied: |authorization failed|invalid username/password).*)'
      without: 'toomanyrequests|Too Many Requests|(?:mkdir|open|lchown|lstat|rename|connect:) [^"]*permission denied|failed to (?:extract|register) layer.*permission denied'
    - let:
        meaning: >-
          denial.matches('(?&login-was-refused)') ? 'the registry refuses the login that was sent'
          : denial.contains('403 Forbidden') ? 'it is private or missing, or the node is blocked'
          : denial.matches('pull access denied|(?i:unauthorized)|authentication required|no basic auth|access to the resource is denied|insufficient_scope|invalid username')
          ? 'it is private or does not exist' : 'the message says why'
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
      If the registry is that of your cloud (ECR, ACR, Artifact Registry), let the identity of the nodes read it. A short-lived
      token in a Secret works only for hours.
    risk: safe
    when:
      expr: "default(image, '').matches('[.]ecr[.]|[.]azurecr[.]io/|gcr[.]io/|[.]pkg[.]dev/') && node_image == null"
    if: it is the registry of a cloud
  - summary: >-
      Renew the login in the pull secret that the pod has now, or in the runtime of the node. If the image is public, take that login
      out.
    risk: safe
    when:
      expr: denial.matches('(?&login-was-refused)')
    if: a login was sent
  - use: give-the-workload-a-pull-secret
  - use: give-a-pull-secret-to-awx
  - use: give-the-job-a-registry-credential
  - summary: If the name of the image is wrong, correct it.{{managed_note|}}
    command: kubectl -n {{namespace}} set image {{workload}} {{container}}=<right-image>
    risk: disruptive
    when:
      expr: node_image == null
    if: a pod names the image
  - summary: If the image was only built locally, push it to a registry, or load it into the nodes and use imagePullPolicy IfNotPresent.
    risk: safe
    url: https://kubernetes.io/docs/tasks/configure-pod-container/pull-image-private-registry/
  - summary: If the same pull works from elsewhere, have the address of the node allowed at the registry or the firewall.
    risk: safe
    when:
      text: 403 Forbidden
      same: subject
    if: the answer is 403 Forbidden
  - use: replace-the-stuck-pod
verify: the-container-starts
examples:
  match:
    - 'Warning  Failed  40s  kubelet  Failed to pull image "registry.example.com/cart:2": failed to authorize: failed to fetch anonymous token: unexpected status: 401 Unauthorized'
    - |
      Warning  Failed  40s  kubelet  Failed to pull image "redis:7": failed to authorize: failed to fetch oauth token: unexpected status: 401 Unauthorized
    - |
      Warning  Failed  40s  kubelet  Failed to pull image "registry.example.com/cart:2": failed to resolve reference "registry.example.com/cart:2": unexpected status from HEAD request to https://registry.example.com/v2/cart/manifests/2: 403 Forbidden
  no_match:
    - 'Warning  Failed  40s  kubelet  Failed to pull image "registry.example.com/cart:2": manifest unknown'
    - |
      Warning  Failed  40s  kubelet  Failed to pull image "registry.example.com/cart:2": failed to extract layer sha256:1f0c: failed to mount /var/lib/containerd/tmpmounts/containerd-mount12: permission denied: unknown
    - |
      Warning  Failed  40s  kubelet  Failed to pull image "cart:2": failed commit on ref "layer-sha256:1f": rename /var/lib/containerd/a /var/lib/containerd/b: permission denied: unknown
