id: awx-instance-group-full
kind: cause
severity: warning
confidence: likely
title: The instance group {{group}} is full with {{group.jobs_running}} running jobs, so further ones wait
cause: >-
  Each job takes its forks (at most its hosts) plus one from the capacity of its group, and one from that of controlplane. A group also stops at its own
  limit on concurrent jobs. Waiting jobs start as the running ones end.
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
  - summary: Cancel any job that hangs. If the load is real, add an instance to the group or lower the forks of its templates.
    risk: disruptive
    url: https://github.com/ansible/awx/blob/24.6.1/docs/capacity.md
  - summary: Let the group run more jobs at once.
    if: the group has a limit on concurrent jobs
    when: {expr: group.max_concurrent_jobs > 0}
    command: awx instance_groups modify {{group.id}} --max_concurrent_jobs <more-jobs>
    undo: awx instance_groups modify {{group.id}} --max_concurrent_jobs {{group.max_concurrent_jobs}}
    risk: safe
verify: awx-nodes-take-jobs
examples:
  match:
    - '{"id":2,"type":"instance_group","url":"/api/v2/instance_groups/2/","name":"default","capacity":16,"consumed_capacity":18,"jobs_running":3,"max_concurrent_jobs":0,"instances":1}'
    - '{"id":2,"type":"instance_group","url":"/api/v2/instance_groups/2/","name":"pods","capacity":null,"jobs_running":2,"max_concurrent_jobs":2,"instances":0,"is_container_group":true}'
  no_match:
    - '{"id":2,"type":"instance_group","url":"/api/v2/instance_groups/2/","name":"default","capacity":16,"consumed_capacity":6,"jobs_running":1,"max_concurrent_jobs":0,"instances":1}'
