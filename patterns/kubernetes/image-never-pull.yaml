id: image-never-pull
kind: cause
confidence: confirmed
title: 'The image {{image|of the container}} is not on the node, and imagePullPolicy is Never'
cause: >-
  With that policy the kubelet uses only images that are already in the runtime of the node (ErrImageNeverPull). An image built
  with Docker on the host is not visible to containerd, kind or minikube.
when:
  any:
    - regex:
        - image "(?P<image>[^"]+)" is not present with pull policy of Never
        - '(?P<pod>[a-z0-9][a-z0-9.-]*)\s+\d+/\d+\s+(?:Init:)?ErrImageNeverPull'
    - object: Pod
      as: p
      each:
        container: allContainerStatuses(p)
      where: container.state.waiting.reason == 'ErrImageNeverPull'
      quote: ErrImageNeverPull
cleared_by:
  use: pod-is-ready-or-done
explains: [image-pull-failed]
impact: true
fill:
  - use: find-who-manages-it
  - use: find-the-container-of-the-image
  - use: find-the-container
  - use: find-the-list-of-the-container
remediations:
  - summary: If a registry has the image, let the node pull it.{{managed_note|}}
    command: kubectl -n {{namespace}} patch {{workload}} -p '{"spec":{"template":{"spec":{"{{list|containers}}":[{"name":"{{container}}","imagePullPolicy":"IfNotPresent"}]}}}}'
    risk: disruptive
    when:
      use: awx-operator-does-not-manage-it
    if: the AWX operator does not manage it
  - summary: If registries have the images of AWX, let the node pull them. This restarts AWX and its managed database.
    command: kubectl -n {{namespace}} patch awx {{awx_owner}} --type=merge -p '{"spec":{"image_pull_policy":"IfNotPresent"}}'
    risk: disruptive
    when:
      use: awx-operator-manages-it
    if: the AWX operator manages it
  - summary: >-
      If a registry has the image, edit the execution environment of the job in AWX, and set Pull to pull it when it is not present.
      That setting overrides the pod spec of the container group.
    risk: safe
    when:
      expr: default(name, '').startsWith('automation-job-')
    if: it is the pod of an AWX job
  - summary: >-
      If no registry has it, load it into every node under exactly that name: `kind load docker-image`, `minikube image load`, or
      on k3s `k3s ctr images import` with a file from `docker save`.
    risk: safe
    url: 'https://kubernetes.io/docs/concepts/containers/images/#image-pull-policy'
  - use: replace-the-stuck-pod
verify: pods-are-ready
examples:
  match:
    - Warning  ErrImageNeverPull  40s  kubelet  Container image "cart:dev" is not present with pull policy of Never
    - cart-0   0/1   ErrImageNeverPull   0   3m
  no_match:
    - Normal  Pulled  40s  kubelet  Container image "cart:dev" already present on machine
