id: awx-instance-group-full
kind: cause
severity: warning
confidence: likely
title: The instance group {{group}} is full, so further jobs that depend on it wait
cause: >-
  Each job takes its forks (at most its hosts) plus one from the capacity of its group, and one from that of controlplane. A
  container group's capacity is its Max forks. A group also stops at its own limit on concurrent jobs. Waiting jobs start as the
  running ones end.
when:
  any:
    - object: AWXInstanceGroup
      as: group
      where: group.max_concurrent_jobs > 0 && group.jobs_running >= group.max_concurrent_jobs
      quote: '{{group}} has max_concurrent_jobs {{group.max_concurrent_jobs}} and jobs_running {{group.jobs_running}}'
    - object: AWXInstanceGroup
      as: group
      where: group.capacity > 0 && group.consumed_capacity >= group.capacity
      quote: '{{group}} has capacity {{group.capacity}} and consumed_capacity {{group.consumed_capacity}}'
confirm:
  - summary: See what is running, and since when.
    command: awx jobs list --status running -f human --filter id,name,started
explains: [awx-job-no-capacity, awx-job-pending]
scope: namespace
impact: true
remediations:
  - summary: Let the running jobs finish, and cancel any that hangs.
    risk: disruptive
    url: https://github.com/ansible/awx/blob/24.6.1/docs/capacity.md
  - if: the group has reached its limit on concurrent jobs
    when: {expr: group.max_concurrent_jobs > 0 && group.jobs_running >= group.max_concurrent_jobs}
    summary: Where its nodes have room, let the group run more jobs at once.
    command: awx instance_groups modify {{group.id}} --max_concurrent_jobs <more-jobs>
    undo: awx instance_groups modify {{group.id}} --max_concurrent_jobs {{group.max_concurrent_jobs}}
    risk: safe
  - if: it is a container group that has reached its Max forks
    when: {expr: group.is_container_group == true && group.capacity > 0 && group.consumed_capacity >= group.capacity}
    summary: Where the cluster has room, raise the group's Max forks.
    command: awx instance_groups modify {{group.id}} --max_forks <more-forks>
    undo: awx instance_groups modify {{group.id}} --max_forks {{group.capacity}}
    risk: safe
  - if: its instances are full
    when: {expr: group.is_container_group != true && group.capacity > 0 && group.consumed_capacity >= group.capacity}
    summary: >-
      Where the load is real, add an instance to the group, or lower the forks of its templates. For controlplane, add a control
      node: under the operator, raise task_replicas.
    risk: safe
verify:
  - summary: The jobs leave Pending.
    command: awx jobs list --status pending -f human --filter id,name,job_explanation
    otherwise: Run `awx-rca collect -n {{namespace}} --awx-state`, and give the dump to awx-rca or to whoever helps you.
examples:
  match:
    - '{"id":2,"type":"instance_group","url":"/api/v2/instance_groups/2/","name":"default","capacity":16,"consumed_capacity":18,"jobs_running":3,"max_concurrent_jobs":0,"instances":1}'
    - '{"id":2,"type":"instance_group","url":"/api/v2/instance_groups/2/","name":"pods","capacity":null,"jobs_running":2,"max_concurrent_jobs":2,"instances":0,"is_container_group":true}'
    - '{"id":2,"type":"instance_group","url":"/api/v2/instance_groups/2/","name":"pods","capacity":12,"consumed_capacity":12,"jobs_running":2,"max_concurrent_jobs":0,"max_forks":12,"instances":0,"is_container_group":true}'
  no_match:
    - '{"id":2,"type":"instance_group","url":"/api/v2/instance_groups/2/","name":"default","capacity":16,"consumed_capacity":6,"jobs_running":1,"max_concurrent_jobs":0,"instances":1}'
