id: awx-outside-watched-namespace
kind: cause
severity: error
confidence: likely
title: AWX {{a}} is in namespace {{a.metadata.namespace}}, which no operator watches
cause: >-
  Since 0.14.0 the operator by default watches only its own namespace. An AWX resource created anywhere else is accepted but never
  reconciled: it gets no status and no pods, and the operator logs nothing about it.
when:
  all:
    - object: AWX
      as: a
      where: a.metadata.uid != null && a.status == null && age(a.metadata.creationTimestamp) > 120
      quote: AWX {{a.metadata.namespace}}/{{a}} has no status
    - object: Deployment
      as: op
      same: cluster
      each:
        c: op.spec.template.spec.containers
      where: op.metadata.namespace != a.metadata.namespace && c.image.contains('awx-operator:') && c.env.exists(e, e.name == 'WATCH_NAMESPACE' && e.valueFrom.fieldRef.fieldPath == 'metadata.namespace')
      quote: the operator watches only {{op.metadata.namespace}}
    - unless:
        - object: Deployment
          as: local
          where: local.spec.template.spec.containers.exists(x, x.image.contains('awx-operator'))
        - object: Deployment
          as: wider
          same: cluster
          each: {manager: wider.spec.template.spec.containers, setting: manager.env}
          where: >-
            manager.image.contains('awx-operator') && setting.name == 'WATCH_NAMESPACE' && !has(setting.valueFrom)
            && (default(setting.value, '') == '' || a.metadata.namespace in setting.value.split(','))
impact: true
remediations:
  - summary: >-
      Create the AWX resource, and the Secrets that it names, in {{op.metadata.namespace}}. If your manifest sets metadata.namespace,
      change that too.
    command: kubectl -n {{op.metadata.namespace}} create -f <awx-manifest>
    risk: safe
    url: https://github.com/ansible/awx-operator/blob/2.19.1/docs/upgrade/upgrading.md
  - summary: To keep AWX in {{a.metadata.namespace}}, install an operator of the same version there instead.
    risk: safe
verify:
  - summary: Within a minute the AWX resource has conditions in its status.
    command: kubectl get awx -A -o custom-columns=:.metadata.namespace,:.metadata.name,:.status.conditions[*].type
    otherwise: Run `awx-rca collect -n {{namespace}}`, and give the dump to awx-rca or to whoever helps you.
examples:
  match:
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata:
        name: main
        namespace: tools
        uid: 7c1e
        creationTimestamp: '2024-05-02T08:00:00Z'
      spec:
        replicas: 1
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: awx-operator-controller-manager
        namespace: operators
        creationTimestamp: '2024-05-02T09:00:00Z'
      spec:
        template:
          spec:
            containers:
              - name: awx-manager
                image: quay.io/ansible/awx-operator:2.16.1
                env:
                  - name: WATCH_NAMESPACE
                    valueFrom: {fieldRef: {fieldPath: metadata.namespace}}
  no_match:
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata:
        name: main
        namespace: tools
        uid: 7c1e
        creationTimestamp: '2024-05-02T08:00:00Z'
      spec:
        replicas: 1
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: awx-operator-controller-manager
        namespace: tools
        creationTimestamp: '2024-05-02T09:00:00Z'
      spec:
        template:
          spec:
            containers:
              - name: awx-manager
                image: quay.io/ansible/awx-operator:2.16.1
                env:
                  - name: WATCH_NAMESPACE
                    valueFrom: {fieldRef: {fieldPath: metadata.namespace}}
