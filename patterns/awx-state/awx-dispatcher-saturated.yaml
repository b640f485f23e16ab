id: awx-dispatcher-saturated
kind: cause
severity: error
confidence: likely
title: All {{dispatcher.max_workers}} workers of the dispatcher on {{dispatcher}} are taken, and tasks queue behind them
cause: >-
  Each running job holds one worker, and the pool grows only to a size that follows from the task container's memory limit, in
  whole GiB, or else from the node's memory. Further tasks, the scheduler and the heartbeat among them, wait behind a job until
  that ends.
when:
  object: AWXDispatcher
  as: dispatcher
  where: dispatcher.workers >= dispatcher.max_workers && dispatcher.queued > 0
  quote: 'workers total={{dispatcher.workers}} max={{dispatcher.max_workers}}, with {{dispatcher.queued}} queued'
explains: [awx-instance-heartbeat-stale, awx-job-pending]
scope: namespace
impact: true
remediations:
  - summary: >-
      Cancel any job that hangs. If the load is real, give the control node more memory, or add one. Under the operator, that is
      the memory limit in task_resource_requirements, or task_replicas. A new limit restarts the task pods, and their jobs fail.
    risk: disruptive
    url: https://github.com/ansible/awx/blob/24.6.1/awx/main/dispatch/pool.py
verify:
  - summary: No task is listed as queued.
    command: kubectl -n {{namespace}} exec deploy/{{awx_name}}-task -c {{awx_name}}-task -- awx-manage run_dispatcher --status
    otherwise: Run `awx-rca collect -n {{namespace}} --awx-state`, and give the dump to awx-rca or to whoever helps you.
examples:
  match:
    - |
      Recorded at: 2025-03-04 10:11:20 UTC
      awx-task-1[pid:21] workers total=1 min=1 max=1
      .  worker[pid:28] sent=9 finished=7 qsize=2 rss=140.102MB
           - running for: 840.1s 0c6f4a52-7d0e-4a55-9a55-3a1f6f0f8d11 RunJob(*[12])
           - queued 5b1d2c0e-93b7-4f0a-8a57-6d2e1c7b9f42 task_manager(*[])
  no_match:
    - |
      Recorded at: 2025-03-04 10:11:20 UTC
      awx-task-1[pid:21] workers total=1 min=1 max=1
      .  worker[pid:28] sent=9 finished=8 qsize=1 rss=140.102MB
           - running for: 840.1s 0c6f4a52-7d0e-4a55-9a55-3a1f6f0f8d11 RunJob(*[12])
