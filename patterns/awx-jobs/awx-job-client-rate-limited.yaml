id: awx-job-client-rate-limited
kind: cause
severity: error
confidence: possible
title: Receptor's call to Kubernetes about a job pod ran out of time before it was sent
cause: >-
  Receptor makes one Kubernetes client for each job, so the number of jobs does not use up its rate limit. The limiter is only the
  first place that notices a deadline, so look at what the job's pod waited for. The limit itself matters only if it was lowered,
  or in receptor before 1.3.1, which allows a job 5 calls a second in place of 100.
when:
  regex: 'Error (?:creating|getting|deleting) pod[^\n]*client rate limiter Wait returned an error: (?:rate: |context deadline)'
  without: 'Will retry'
confirm:
  - summary: See whether the job's pod waited for a node, an image or a volume.
    command: kubectl -n {{job_namespace|<job-namespace>}} get events --sort-by=.lastTimestamp | grep automation-job
  - summary: >-
      See receptor's version, and whether its limit was changed. Before operator 2.0.0, the Deployment has no -task in its name.
    command: kubectl -n {{namespace}} exec deploy/{{awx_name}}-task -c {{awx_name}}-ee -- sh -c 'receptor --version; printenv | grep RECEPTOR_KUBE_CLIENTSET'
explains: [awx-job-pod-not-started]
explained_by: [image-pull-failed, pod-unschedulable, volume-mount-failed, api-server-unreachable]
impact: true
fill:
  - use: awx-job-namespace-is-named
remediations:
  - summary: Remove what the pod's events say it waited for, and launch the job again.
    risk: safe
    url: https://github.com/ansible/awx/issues/11026
  - summary: Remove the RECEPTOR_KUBE_CLIENTSET entries from ee_extra_env. The task pod restarts, which ends running jobs.
    if: they set a limit below 100
    command: kubectl -n {{namespace}} edit awx {{awx_name}}
    risk: disruptive
    url: https://github.com/ansible/receptor/pull/726
  - summary: Use a later control plane image. The task pod restarts, which ends running jobs.
    if: receptor is older than 1.3.1
    command: kubectl -n {{namespace}} patch awx {{awx_name}} --type=merge -p '{"spec":{"control_plane_ee_image":"quay.io/ansible/awx-ee:<later-tag>"}}'
    risk: disruptive
    url: https://github.com/ansible/receptor/pull/726
verify: awx-job-pod-starts
examples:
  match:
    - 'Error creating pod: client rate limiter Wait returned an error: context deadline exceeded'
  no_match:
    - 'Error creating pod: Unauthorized'
