id: awx-instance-group-empty
kind: cause
severity: error
confidence: likely
title: The instance group {{group}} has no working instance, so jobs that depend on it stay pending
cause: >-
  A job runs only in the instance groups of its template, its inventory or its organization. AWX does not fail a job whose groups are
  empty, or hold only disabled or unavailable instances: it waits for capacity for ever.
when:
  all:
    - object: AWXInstanceGroup
      as: group
      where: awxGroupIsEmpty(group)
      quote: '{{group}} has no working instance'
    # Where the members are only counted, this may be the one that it has.
    - unless:
        - object: AWXInstance
          as: idle
          where: idle.capacity == 0 && idle.node_type != 'hop' && default(size(group.members), -1) < 0
    - any:
        - expr: group.metadata.name == 'controlplane'
        - all:
            - expr: group.is_container_group == false
            - any:
                - use: awx-jobs-are-waiting
                - expr: awxStateIsPasted(group)
# A job that waits without asking for capacity may have nothing to do with this group.
sure_if:
  any:
    - expr: group.metadata.name == 'controlplane'
    - signature: awx-job-no-capacity
    - unless:
        - use: awx-jobs-are-waiting
confirm:
  - summary: See that the template of a waiting job uses it. The groups of its inventory and organization count too.
    command: curl -sS -u <user> https://<awx-host>/api/v2/job_templates/<template-id>/instance_groups/
explains: [awx-job-no-capacity, awx-job-pending]
scope: namespace
impact: true
remediations:
  - if: it is controlplane
    when: {expr: "group.metadata.name == 'controlplane'"}
    summary: >-
      Bring a control node up: in Kubernetes, a task pod. It joins controlplane by itself as it starts, and every job needs one.
      Give the task pod's log to awx-rca.
    risk: safe
  - if: it is a group for running jobs
    summary: >-
      Enable or repair the instances that it has, add a working one (Instance Groups > the group > Instances > Associate), or give
      the template another group.
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/clustering.md#controlling-where-a-particular-job-runs
verify: awx-nodes-take-jobs
examples:
  match:
    - '{"id":5,"type":"instance_group","url":"/api/v2/instance_groups/5/","name":"edge","capacity":0,"instances":0,"is_container_group":false}'
    - |
      [controlplane capacity=0 policy=100%]
  no_match:
    - '{"id":5,"type":"instance_group","url":"/api/v2/instance_groups/5/","name":"pods","capacity":null,"instances":0,"is_container_group":true}'
    - |
      [default capacity=0 policy=100%]

      This job is not ready to start because there is not enough available capacity.
