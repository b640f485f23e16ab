id: awx-image-version-ignored
kind: cause
severity: warning
confidence: likely
title: image_version {{a.spec.image_version}} is ignored because the AWX spec has no image
cause: >-
  Since 0.15.0, the operator uses image_version only together with image. On its own it changes nothing, and the AWX version bundled with the
  operator runs instead.
when:
  all:
    - object: AWX
      as: a
      where: a.spec.image_version != null && a.spec.image == null && a.status.version != null && a.status.version != a.spec.image_version && a.spec.image_version != 'latest'
      quote: 'image_version: {{a.spec.image_version}}, running {{a.status.version}}'
    - unless:
        - {fact: awx_operator_version, version: '<0.15.0'}
        # Operator 0.14.0 bundles 19.4.0.
        - expr: version(a.status.version, '<=19.4.0')
remediations:
  - summary: To stay on {{a.status.version}}, remove the field.
    command: >-
      kubectl -n {{namespace}} patch awx {{a}} --type=merge -p '{"spec": {"image_version": null}}'
    risk: safe
  - summary: >-
      To move to a newer AWX, back up and install the operator release that bundles it; other pairs are not supported. A migrated
      database cannot go back to an older AWX.
    risk: disruptive
    url: https://github.com/ansible/awx-operator/issues/805
verify:
  - summary: The version that runs is the one that you want.
    command: kubectl -n {{namespace}} get awx {{a}} -o jsonpath={.status.version}
    otherwise: Run `awx-rca collect -n {{namespace}}`, and give the dump to awx-rca or to whoever helps you.
examples:
  match:
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata:
        name: main
        namespace: tools
      spec:
        image_version: 23.0.0
      status:
        version: 24.6.1
  no_match:
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata:
        name: main
        namespace: tools
      spec:
        image_version: 24.6.1
      status:
        version: 24.6.1
