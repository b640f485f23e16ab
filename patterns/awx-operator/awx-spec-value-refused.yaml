id: awx-spec-value-refused
kind: cause
severity: error
confidence: confirmed
title: '{{field}} of AWX is {{given}}, which the API server refuses'
cause: >-
  The operator copies this value as it is into a Kubernetes object, whose rules are stricter than the CRD's. It must be {{rule}}.
when:
  all:
    - object: AWX
      as: a
      each:
        field: "['image_pull_policy', 'projects_storage_access_mode', 'ingress_path_type', 'ingress_path', 'loadbalancer_port']"
      where: awxIsUnsettled(a) && string(a.spec[field]).matches('^[\\w./-]+$')
      quote: '{{field}}: {{given}}'
    - let:
        awx_name: a.metadata.name
        given: a.spec[field]
        allowed: >-
          {'image_pull_policy': ['Always', 'IfNotPresent', 'Never'], 'ingress_path_type': ['Prefix', 'Exact', 'ImplementationSpecific'],
          'projects_storage_access_mode': ['ReadWriteMany', 'ReadWriteOnce', 'ReadWriteOncePod', 'ReadOnlyMany']}[field]
    - expr: >-
        field == 'loadbalancer_port' ? a.spec.service_type.lowerAscii() == 'loadbalancer' && (given < 1 || given > 65535)
        : (field == 'ingress_path' ? !given.startsWith('/') : !(given in allowed))
        && (!field.startsWith('ingress_') || a.spec.ingress_type.lowerAscii() == 'ingress')
        && (!field.startsWith('projects_') || awxMakesProjectsClaim(a))
    - let:
        rule: >-
          field == 'loadbalancer_port' ? 'from 1 to 65535' : field == 'ingress_path' ? 'a path that starts with /'
          : 'exactly one of ' + allowed.join(', ')
        better: >-
          field == 'ingress_path' ? '/' + given : default(allowed.filter(v, v.lowerAscii() == given.lowerAscii())[0],
          {'RWX': 'ReadWriteMany', 'RWO': 'ReadWriteOnce'}[given])
        tasks: >-
          field == 'image_pull_policy' ? ['Create Database if no database is specified', 'Apply deployment resources']
          : ['Apply Resources']
    - use: awx-quote-the-failed-task
explains: [awx-apply-ingress-failed, awx-apply-service-failed, awx-apply-projects-claim-failed]
scope: namespace
impact: true
remediations:
  - summary: Correct the value. The pods of AWX may be replaced.
    command: >-
      kubectl -n {{namespace}} patch awx {{awx_name}} --type=merge -p 'spec: { {{field}}: {{better|<value>}} }'
    risk: disruptive
    url: https://github.com/ansible/awx-operator/blob/2.19.1/config/crd/bases/awx.ansible.com_awxs.yaml
  - use: awx-keep-the-change
verify: awx-reconciles
examples:
  match:
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata: {name: main, namespace: tools}
      spec:
        image_pull_policy: always
      status: {conditions: [{type: Failure, status: 'True'}]}
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata: {name: main, namespace: tools}
      spec:
        projects_persistence: true
        projects_storage_access_mode: RWX
      status: {conditions: [{type: Failure, status: 'True'}]}
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata: {name: main, namespace: tools}
      spec:
        ingress_type: ingress
        ingress_path: awx
      status: {conditions: [{type: Failure, status: 'True'}]}
  no_match:
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata: {name: main, namespace: tools}
      spec:
        image_pull_policy: Always
        loadbalancer_port: 80
        ingress_path: awx
      status: {conditions: [{type: Failure, status: 'True'}]}
