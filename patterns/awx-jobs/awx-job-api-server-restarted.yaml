id: awx-job-api-server-restarted
kind: cause
severity: error
confidence: likely
title: A running job lost its connection to the Kubernetes API server, as when that restarts
cause: >-
  Receptor streams each job pod's output through the API server. When a control plane node is restarted, upgraded or scaled, as EKS
  and other managed clusters do unannounced, every stream ends at once. Older receptor releases do not reconnect and newer ones
  retry only briefly, so all running jobs fail together. A load balancer that drops the connection, or a network outage, looks the
  same.
when:
  regex: '(?:Error reading from pod \S+|Error with pod.s stdout:|Stream error running pod:) [^\n]*(?:server sent GOAWAY|http2: client connection lost|apiserver is shutting down)'
confirm:
  - summary: See receptor's version. Before operator 2.0.0, the Deployment has no -task in its name.
    command: kubectl -n {{namespace}} exec deploy/{{task_deployment|<awx_name>-task}} -c {{awx_name}}-ee -- receptor --version
explains: [awx-job-stream-broken]
impact: true
fill:
  - use: awx-task-deployment-is-named
remediations:
  - use: awx-let-receptor-reconnect
  - summary: >-
      Use a control plane image with receptor 1.4.8 or later. The task pod restarts, which ends running jobs.
    if: receptor is older than 1.4.2, the first to retry after any error of the stream
    command: kubectl -n {{namespace}} patch awx {{awx_name}} --type=merge -p '{"spec":{"control_plane_ee_image":"quay.io/ansible/awx-ee:<later-tag>"}}'
    risk: disruptive
    url: https://github.com/ansible/receptor/pull/818
  - summary: >-
      Relaunch each job that was lost, if its playbook is safe to repeat. Keep control plane maintenance away from long jobs.
    risk: safe
    url: https://github.com/ansible/awx/issues/13350
verify: awx-job-runs-to-its-end
examples:
  match:
    - 'ERROR 2023/02/07 10:00:09 Error reading from pod awx/automation-job-71-k2x9d: http2: server sent GOAWAY and closed the connection; LastStreamID=5, ErrCode=NO_ERROR'
    - 'Error with pod''s stdout: http2: client connection lost'
  no_match:
    - 'DEBUG 2023/06/07 10:00:09 Detected http2.GoAwayError for pod awx/automation-job-71-k2x9d. Will retry 5 more times.'
