id: awx-operator-chart-image-typo
kind: cause
severity: critical
confidence: confirmed
title: 'Chart 1.3.0 names an operator image that does not exist: quay.io/ansible:1.3.0'
cause: >-
  That build of the Helm chart left the repository name awx-operator out of the image reference, so the registry has nothing
  under it and the operator pod cannot start.
when:
  regex: quay\.io/ansible:1\.3\.0
  with: Failed to pull image|Back-off pulling image|failed to pull and unpack image|ErrImagePull|not found|unauthorized
explains: [image-pull-failed, image-not-found, image-pull-unauthorized]
remediations:
  - summary: Correct the image. A Helm upgrade with the same chart undoes this, so take a later one next time.
    command: kubectl -n {{namespace}} set image deployment/awx-operator-controller-manager awx-manager=quay.io/ansible/awx-operator:1.3.0
    risk: disruptive
    url: https://github.com/ansible/awx-operator/issues/1271
  - use: awx-replace-the-sidecar
verify: awx-operator-starts
examples:
  match:
    - Back-off pulling image "quay.io/ansible:1.3.0"
  no_match:
    - Back-off pulling image "quay.io/ansible/awx-operator:1.3.0"
