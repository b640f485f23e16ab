id: kube-rbac-proxy-image-removed
kind: cause
severity: critical
confidence: likely
title: The sidecar image gcr.io/kubebuilder/kube-rbac-proxy is no longer published
cause: >-
  The gcr.io/kubebuilder registry was retired. The AWX operator up to 2.19.1, like many operators built with kubebuilder, still
  names it for its metrics sidecar, so the pod cannot start on a node that does not have the image cached.
when:
  any:
    - regex: gcr\.io/kubebuilder/kube-rbac-proxy
      near: not found|NotFound|manifest unknown
      with: Failed to pull image|Back-off pulling image|failed to pull and unpack image|ErrImagePull|not found|manifest unknown
      # A mirror that lacks the image is another matter.
      without: \w/gcr\.io/kubebuilder
      within: 3
    - all:
        - regex: (?:Back-off pulling|Failed to pull) image "gcr\.io/kubebuilder/kube-rbac-proxy
        - unless:
            - regex: gcr\.io/kubebuilder/kube-rbac-proxy
              with: timeout|x509|no such host|dial tcp|lookup |proxyconnect|Timeout|connection
explains: [image-pull-failed, image-not-found]
fill:
  - regex: 'gcr\.io/kubebuilder/kube-rbac-proxy:(?P<tag>v[\d.]*\d)'
remediations:
  - summary: >-
      Use the author's copy of the image, with the tag that you have now. Make the same change in your kustomization or Helm values
      so that it lasts. Where OLM installed the operator, change the image in its ClusterServiceVersion instead.
    command: kubectl -n {{namespace}} set image {{workload|deployment/<operator>}} kube-rbac-proxy=quay.io/brancz/kube-rbac-proxy:{{tag}}
    risk: disruptive
    url: https://github.com/ansible/awx-operator/issues/2107
  - summary: Upgrade to chart 3.2.1 or later, which names that copy. From an older operator this upgrades AWX too, so back it up.
    risk: disruptive
    url: https://github.com/ansible-community/awx-operator-helm/pull/81
    if: you installed the AWX operator with Helm
    when: {all: [{use: concerns-awx}, {fact: installer, is: helm}]}
verify: pods-are-ready
examples:
  match:
    - 'Failed to pull image "gcr.io/kubebuilder/kube-rbac-proxy:v0.13.0": rpc error: code = NotFound desc = gcr.io/kubebuilder/kube-rbac-proxy:v0.13.0: not found'
  no_match:
    - |
      Failed to pull image "mirror.example.org/gcr.io/kubebuilder/kube-rbac-proxy:v0.15.0": not found
    - Container image "gcr.io/kubebuilder/kube-rbac-proxy:v0.13.0" already present on machine
    - 'Failed to pull image "gcr.io/kubebuilder/kube-rbac-proxy:v0.13.0": dial tcp 192.0.2.1:443: i/o timeout'
