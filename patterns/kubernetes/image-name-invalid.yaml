id: image-name-invalid
kind: cause
confidence: confirmed
title: 'The image name {{image|of the container}} is not a valid reference'
cause: >-
  The kubelet cannot parse the image name (InvalidImageName). Common faults are capital letters in the repository, a space, a
  scheme such as https://, an empty or second tag, and a variable that was never filled in.
when:
  any:
    - regex:
        - Failed to apply default image tag "(?P<image>[^"]*)"
        - couldn.t parse image (?:reference|name) "(?P<image>[^"]*)"
        - '(?P<pod>[a-z0-9][a-z0-9.-]*)\s+\d+/\d+\s+(?:Init:)?InvalidImageName'
    - all:
        - object: Pod
          as: p
          each:
            container: allContainerStatuses(p)
          where: container.state.waiting.reason == 'InvalidImageName'
          quote: InvalidImageName
        - maybe:
            let:
              image: container.image
cleared_by:
  use: pod-is-ready-or-done
explains: [image-pull-failed]
impact: true
fill:
  - use: find-who-manages-it
  - use: find-the-container-of-the-image
  - use: find-the-container
  - use: find-the-image-field-in-awx
remediations:
  - summary: Write the image as registry/repository:tag, with the repository in lower case.{{managed_note|}}
    command: kubectl -n {{namespace}} set image {{workload}} {{container}}=<right-image>
    risk: disruptive
    when:
      use: awx-operator-does-not-manage-it
    if: the AWX operator does not manage it
  - use: set-the-image-and-tag-in-awx
  - use: set-the-whole-image-in-awx
  - use: set-the-image-of-the-job
  - summary: >-
      If the name holds a variable that was never filled in, set it where the manifest is made, or the next deployment brings it
      back.
    risk: safe
    url: https://kubernetes.io/docs/concepts/containers/images/
  - use: replace-the-stuck-pod
verify: pods-are-ready
examples:
  match:
    - 'Warning  InspectFailed  40s  kubelet  Failed to apply default image tag "Cart:": invalid reference format'
    - |
      Error: couldn't parse image name "cart::2": invalid reference format
    - cart-0   0/1   InvalidImageName   0   3m
  no_match:
    - 'Warning  Failed  40s  kubelet  Failed to pull image "registry.example.com/cart:2": manifest unknown'
