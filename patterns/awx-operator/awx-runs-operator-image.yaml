id: awx-runs-operator-image
kind: cause
severity: critical
confidence: likely
title: The AWX containers run the operator image instead of the AWX image
cause: >-
  The image field of the AWX spec, or a mirror that it points at, holds awx-operator. Each AWX container then starts a copy of
  the operator under the instance's service account, which may not watch AWX resources. The RBAC errors and the clash on port
  8080 are side effects.
when:
  any:
    - object: AWX
      as: a
      where: a.spec.image.matches('/awx-operator(:|$)')
      quote: 'image: {{a.spec.image}}'
    - all:
        - regex: 'awx\.ansible\.com is forbidden: User "system:serviceaccount:[\w-]+:(?P<account>[\w-]+)" cannot list resource "awx\w*" in API group "awx\.ansible\.com" at the cluster scope'
        - expr: '!account.matches(''operator|manager|default'')'
        - text: 'listen tcp :8080: bind: address already in use'
explains: [rbac-forbidden, crash-loop, cache-sync-timeout]
scope: namespace
impact: true
remediations:
  - summary: >-
      Remove image and image_version, so that the operator chooses the AWX image. Without access to quay.io, point them at a mirror
      of quay.io/ansible/awx. If AWX ran an older version before, this upgrades its database, so back that up first.
    command: >-
      kubectl -n {{namespace}} patch awx {{awx_name}} --type=merge -p '{"spec": {"image": null, "image_version": null}}'
    risk: disruptive
    url: https://github.com/ansible/awx-operator/issues/828
  - use: awx-keep-the-change
verify: awx-pods-start
examples:
  match:
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata:
        name: main
        namespace: tools
      spec:
        image: registry.example.org/ansible/awx-operator
    - |
      awxs.awx.ansible.com is forbidden: User "system:serviceaccount:tools:main" cannot list resource "awxs" in API group "awx.ansible.com" at the cluster scope
      error listening on :8080: listen tcp :8080: bind: address already in use
  no_match:
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata:
        name: main
        namespace: tools
      spec:
        image: registry.example.org/ansible/awx
