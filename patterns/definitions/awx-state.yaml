# What AWX says of its nodes, groups and jobs.

expressions:
  # `list_instances` and `ping` name a group's instances, whereas `instance_groups` counts those that are enabled and ready.
  awxGroupIsEmpty(group): default(size(group.members), group.instances) == 0
  awxNodeIsInMesh(node): node.node_type in ['execution', 'hop'] && default(node.node_state, 'ready') in ['ready', 'unavailable', 'installed']
  # A person pastes what is wrong, whereas a collector also takes what was left so on purpose.
  awxStateIsPasted(state): state.collector == ''
  awxJobIsWaiting(job): job.state in ['pending', 'waiting'] && !default(job.job_explanation, '').startsWith('waiting for ')

conditions:
  # Needs `migrations`. Every Django application lists them alike, so without a sign of AWX this is unknown.
  awx-owns-these-migrations:
    expr: "(migrations.applied + migrations.unapplied).exists(m, m.contains('_squashed_v300_release')) || awx_name != ''"
  awx-jobs-are-waiting:
    any:
      - object: AWXJob
        as: waiting
        where: awxJobIsWaiting(waiting)
        quote: '{{waiting.type}} {{waiting.id}} is {{waiting.state}}'
      - signature: awx-job-no-capacity

steps:
  awx-restart-the-task-pods:
    if: AWX runs in Kubernetes
    when: {all: [{expr: "awx_name != ''"}, {use: awx-task-deployment-is-named}]}
    summary: Restart the task pods. Jobs that they control fail.
    command: kubectl -n {{namespace}} rollout restart deploy/{{task_deployment|<task-deployment>}}
    risk: disruptive

verifications:
  awx-nodes-take-jobs:
    - summary: Each group that jobs use has an instance with capacity and a heartbeat of the last two minutes, and the jobs leave Pending.
      command: kubectl -n {{namespace}} exec svc/{{awx_name}}-service -c {{awx_name}}-web -- awx-manage list_instances
      otherwise: Run `awx-rca collect -n {{namespace}} --awx-state`, and give the dump to awx-rca or to whoever helps you.
