id: awx-job-log-stream-4h-limit
kind: cause
severity: error
confidence: likely
title: The job pod's log stream was closed after 4 hours and receptor did not reconnect
cause: >-
  The kubelet ends a log stream after 4 hours. Receptor has to reconnect and resume; without reconnect support it takes the EOF for the end
  of the job, so AWX marks the job as Error and deletes its pod. Reconnecting needs receptor 1.3.0 or later in the control plane EE,
  RECEPTOR_KUBE_SUPPORT_RECONNECT not disabled, and Kubernetes 1.23.14, 1.24.8, 1.25.4 or later. Receptor 1.5.4 brought the failure back.
when:
  any:
    - all:
        # A receptor that retries prints its EOF lines at the end of every job.
        - regex: 'Detected EOF for pod \S*automation-job-(?P<job>\d+)-'
          with: '(?P<ended>\d{4}/\d\d/\d\d \d\d:\d\d:\d\d)'
          without: Will retry
        - regex: 'awx\.analytics\.job_lifecycle \w+-(?P<job>\d+) (?:pre run|running playbook|work unit id)'
          with: '(?P<began>\d{4}-\d\d-\d\d \d\d:\d\d:\d\d)'
        - expr: 'seconds(began, ended) >= 14390 && seconds(began, ended) < 14700'
    - text:
        - 'Job terminated due to error'
        - 'Failed to JSON parse a line from worker stream'
      near: '"elapsed": "?14[4-6]\d\d\b|Elapsed:? +0?4:0[0-4]:\d\d'
      within: 20
    - object: Pod
      as: p
      each:
        container: 'p.status.containerStatuses'
      where: isJobPod(p) && container.state.terminated.exitCode == 137 && container.state.terminated.reason != 'OOMKilled' && seconds(container.state.terminated.startedAt, container.state.terminated.finishedAt) >= 14400 && seconds(container.state.terminated.startedAt, container.state.terminated.finishedAt) < 14700
      quote: 'started {{container.state.terminated.startedAt}}, killed {{container.state.terminated.finishedAt}}'
confirm:
  - summary: Check receptor's version. Before operator 2.0.0, the Deployment has no -task in its name.
    command: kubectl -n {{namespace}} exec deploy/{{task_deployment|<awx_name>-task}} -c {{awx_name}}-ee -- receptor --version
explains: [awx-job-stream-broken, awx-job-stream-cut, container-failed]
impact: true
fill:
  - use: awx-task-deployment-is-named
remediations:
  - summary: >-
      Pin control_plane_ee_image to the release of your AWX: a cached or newer awx-ee:latest may hold a receptor that does not
      reconnect. Such tags exist for releases from 2023 on. The task pod restarts, which ends running jobs.
    if: the control plane runs awx-ee:latest
    command: kubectl -n {{namespace}} patch awx {{awx_name}} --type=merge -p '{"spec":{"control_plane_ee_image":"quay.io/ansible/awx-ee:{{awx_version|<awx-version>}}"}}'
    risk: disruptive
    url: https://github.com/ansible/receptor/issues/1343
  - use: awx-let-receptor-reconnect
  - summary: Split the work into a workflow of jobs that each take under 4 hours.
    if: receptor cannot be made to reconnect
    risk: safe
    url: https://github.com/ansible/awx/issues/11805
verify: awx-job-runs-to-its-end
examples:
  match:
    - |
      2024-05-02 06:00:05,100 INFO     [-] awx.analytics.job_lifecycle job-71 pre run
      INFO 2024/05/02 10:00:09 Detected EOF for pod awx/automation-job-71-k2x9d.
    - |
      "elapsed": 14412.3,
      "job_explanation": "Job terminated due to error",
    - |
      "elapsed": 14405.9,
      "job_explanation": "Failed to JSON parse a line from worker stream.",
  no_match:
    - |
      2024-05-02 09:50:05,100 INFO     [-] awx.analytics.job_lifecycle job-71 pre run
      INFO 2024/05/02 10:00:09 Detected EOF for pod awx/automation-job-71-k2x9d.
    - |
      2024-05-02 06:00:05,100 INFO     [-] awx.analytics.job_lifecycle job-71 pre run
      DEBUG 2024/05/02 10:00:09 Detected EOF for pod awx/automation-job-71-k2x9d. Will retry 1 more times. Error: EOF
