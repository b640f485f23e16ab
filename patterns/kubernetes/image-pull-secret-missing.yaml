id: image-pull-secret-missing
kind: cause
title: 'The pull secret {{secret}} does not exist, so the registry refuses {{image|the image}}'
cause: >-
  The pod lists an imagePullSecret that is not in its namespace. The kubelet pulls without it, and the private
  registry denies access. Docker Hub and Quay also deny a repository that does not exist, which no Secret cures.
when:
  all:
    - signature: image-pull-unauthorized
    - regex: 'Unable to retrieve some image pull secrets \((?P<secret>[^)]+)\)'
      without: '\(redhat-operators-pull-secret\)'
      same: subject
explains: [image-pull-unauthorized]
impact: true
fill:
  - use: find-where-to-log-in
remediations:
  - summary: >-
      Create the Secret in the namespace of the pod; of several, the one for this registry. The kubelet retries by itself.
    command: 'kubectl -n {{namespace}} create secret docker-registry {{secret}} --docker-server={{login_server|<registry>}} --docker-username=<user> --docker-password=<token>'
    risk: safe
    url: https://kubernetes.io/docs/tasks/configure-pod-container/pull-image-private-registry/
  - summary: If the image should be public, the Secret does not matter. Correct the name of the image.
    risk: disruptive
verify: pods-are-ready
examples:
  match:
    - |
      Warning  Failed  40s  kubelet  Failed to pull image "registry.example.com/cart:2": 401 Unauthorized
      Warning  FailedToRetrieveImagePullSecret  40s  kubelet  Unable to retrieve some image pull secrets (regcred); attempting to pull the image may not succeed.
  no_match:
    - 'Warning  Failed  40s  kubelet  Failed to pull image "registry.example.com/cart:2": 401 Unauthorized'
