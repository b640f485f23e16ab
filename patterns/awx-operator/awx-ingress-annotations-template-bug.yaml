id: awx-ingress-annotations-template-bug
kind: cause
severity: error
confidence: likely
title: Operator {{awx_operator_version|2.11.0 or 2.12.0}} renders an invalid Ingress when ingress_annotations is set
cause: >-
  In operators 2.11.0 and 2.12.0 the Ingress template drops the line break after the annotations, so the YAML is invalid unless
  the value ends in one. The Apply Resources task fails on its last item.
when:
  all:
    - signature: awx-apply-ingress-failed
    - fact: awx_operator_version
      version: '>=2.11.0, <2.12.1'
    - object: AWX
      as: a
      where: a.spec.ingress_type.lowerAscii() == 'ingress' && awxSets(a, 'ingress_annotations') && !a.spec.ingress_annotations.endsWith('\n')
      quote: AWX {{a}} sets ingress_annotations
explains: [awx-apply-ingress-failed]
impact: true
fill:
  - let: {fixed_in: "'2.12.1'"}
remediations:
  - summary: >-
      End ingress_annotations with a line break: write it as a block, with | after the key.
    command: kubectl -n {{namespace}} edit awx {{a}}
    risk: safe
  - use: awx-keep-the-change
  - summary: Upgrade to operator 2.12.1 or later, which mends the template.
    risk: disruptive
    url: https://github.com/ansible/awx-operator/pull/1715
  - use: awx-upgrade-with-kustomize
  - use: awx-upgrade-with-helm
  - use: awx-replace-the-sidecar
verify: awx-reconciles
examples:
  match:
    - |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: awx-operator-controller-manager
        namespace: tools
      spec:
        template:
          spec:
            containers:
              - name: awx-manager
                image: quay.io/ansible/awx-operator:2.12.0
      ---
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata:
        name: main
        namespace: tools
      spec:
        ingress_type: ingress
        ingress_annotations: 'team: ops'
      ---
      TASK [installer : Apply Resources] ***
      task path: /opt/ansible/roles/installer/tasks/resources_configuration.yml:203
      ok: [localhost] => (item=None) => {"censored": "hidden"}
      ok: [localhost] => (item=None) => {"censored": "hidden"}
      ok: [localhost] => (item=None) => {"censored": "hidden"}
      ok: [localhost] => (item=None) => {"censored": "hidden"}
      ok: [localhost] => (item=None) => {"censored": "hidden"}
      ok: [localhost] => (item=None) => {"censored": "hidden"}
      failed: [localhost] (item=None) => {"censored": "hidden"}
      fatal: [localhost]: FAILED! => {"censored": "hidden"}
  no_match:
    - |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: awx-operator-controller-manager
        namespace: tools
      spec:
        template:
          spec:
            containers:
              - name: awx-manager
                image: quay.io/ansible/awx-operator:2.12.1
      ---
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata:
        name: main
        namespace: tools
      spec:
        ingress_type: ingress
        ingress_annotations: 'team: ops'
      ---
      TASK [installer : Apply Resources] ***
      task path: /opt/ansible/roles/installer/tasks/resources_configuration.yml:203
      ok: [localhost] => (item=None) => {"censored": "hidden"}
      ok: [localhost] => (item=None) => {"censored": "hidden"}
      ok: [localhost] => (item=None) => {"censored": "hidden"}
      ok: [localhost] => (item=None) => {"censored": "hidden"}
      ok: [localhost] => (item=None) => {"censored": "hidden"}
      ok: [localhost] => (item=None) => {"censored": "hidden"}
      failed: [localhost] (item=None) => {"censored": "hidden"}
      fatal: [localhost]: FAILED! => {"censored": "hidden"}
