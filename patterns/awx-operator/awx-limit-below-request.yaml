id: awx-limit-below-request
kind: cause
severity: error
confidence: likely
title: '{{field|A field of the AWX spec}} requests more {{resource|CPU or memory}} than its limit allows'
cause: >-
  One of the _resource_requirements fields requests more CPU or memory than it allows as a limit, so the API server refuses the
  workload or its pods.
when:
  any:
    - all:
        - use: awx-spec-limit-is-below-request
        - let: {tasks: "['Apply deployment resources', 'Create Database if no database is specified']"}
        - use: awx-quote-the-failed-task
    - all:
        - regex: 'spec\.template\.spec\.(?:initC|c)ontainers\[\d+\]\.resources\.requests: Invalid value: \W*(?P<request>[\w.]+)\W*: must be less than or equal to (?P<resource>[a-z-]+) limit'
          near: (?&awx-applies-a-workload)|Create Database if no
        - use: awx-is-no-sibling-product
        - use: awx-task-applies-objects
        - unless:
            - use: awx-spec-limit-is-below-request
explains: [playbook-failed, resource-request-above-limit]
scope: namespace
impact: true
fill:
  - use: awx-name-the-instance
remediations:
  - summary: Raise the limit to the request, or lower the request in the same way.
    command: >-
      kubectl -n {{namespace}} patch awx {{awx_name}} --type=merge -p '{"spec": {"{{field|<container>_resource_requirements}}": {"limits": {"{{resource}}": "{{request}}"}}}}'
    risk: disruptive
    url: https://github.com/ansible/awx-operator/blob/2.19.1/docs/user-guide/advanced-configuration/containers-resource-requirements.md
  - use: awx-keep-the-change
verify: awx-reconciles
examples:
  match:
    - |
      TASK [Apply deployment resources] ***
      fatal: [localhost]: FAILED! => {"msg": "Failed to apply object: spec.template.spec.containers[1].resources.requests: Invalid value: 2Gi: must be less than or equal to memory limit"}
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata: {name: main, namespace: tools}
      spec:
        task_resource_requirements:
          requests:
            memory: 2Gi
          limits:
            memory: 1500Mi
      status: {conditions: [{type: Failure, status: 'True'}]}
  no_match:
    - |
      Error: UPGRADE FAILED: Deployment.apps "awx-operator-controller-manager" is invalid: spec.template.spec.containers[1].resources.requests: Invalid value: "2Gi": must be less than or equal to memory limit
    - 'Pod "automation-job-7" is invalid: spec.containers[0].resources.requests: Invalid value: "250m": must be less than or equal to cpu limit'
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata: {name: main, namespace: tools}
      spec:
        task_resource_requirements:
          requests:
            cpu: 500m
            memory: 1Gi
          limits:
            cpu: '1'
      status: {conditions: [{type: Failure, status: 'True'}]}
