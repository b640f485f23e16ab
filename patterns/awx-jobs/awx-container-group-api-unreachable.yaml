id: awx-container-group-api-unreachable
kind: cause
severity: error
confidence: possible
title: AWX cannot reach the Kubernetes API server to create a job pod
cause: >-
  Receptor's request to create the automation-job pod got no answer from the API server. Either the server was down or overloaded at
  that moment, or the path from the task pod is wrong: a proxy in ee_extra_env without the API address in NO_PROXY, a NetworkPolicy
  or firewall, or a wrong endpoint in the container group's credential.
when:
  regex: 'Error creating pod: (?:Post|Get) [^\n]*(?:dial tcp|proxyconnect|TLS handshake timeout|: EOF|Forbidden$|Service Unavailable)'
confirm:
  - summary: >-
      Call that API server from receptor's container. Any answer from Kubernetes, even 401 or 403, shows that the path is open.
      Before operator 2.0.0, the Deployment has no -task in its name.
    command: kubectl -n {{namespace}} exec deploy/{{task_deployment|<awx_name>-task}} -c {{awx_name}}-ee -- curl -sSk -m 10 {{api_url|<api-server-url>}}/livez
explains: [awx-job-pod-not-started, api-server-unreachable]
explained_by: [cluster-traffic-sent-to-proxy]
impact: true
fill:
  - regex: 'Error creating pod: (?:Post|Get) "?(?P<api_url>https://[\w.:-]+)/'
    same: log
  - use: awx-job-namespace-is-named
  - use: awx-task-deployment-is-named
remediations:
  - summary: Look for restarts of the API server at those times, and give the control plane more resources.
    if: only some jobs fail
    risk: safe
    url: https://github.com/ansible/awx/issues/11152
  - summary: Allow that address and port from the task pod. If the container group has a credential, check its API endpoint too.
    if: every job of the group fails
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/docsite/rst/administration/containers_instance_groups.rst
  - summary: Add the API server's address to the NO_PROXY entry of ee_extra_env. The task pod restarts, which ends running jobs.
    if: ee_extra_env sets a proxy
    command: kubectl -n {{namespace}} edit awx {{awx_name}}
    risk: disruptive
    url: https://github.com/ansible/awx-operator/blob/devel/docs/user-guide/advanced-configuration/exporting-environment-variables-to-containers.md
verify: awx-job-pod-starts
examples:
  match:
    - 'RuntimeError: Error creating pod: Post "https://10.96.0.1:443/api/v1/namespaces/awx/pods": dial tcp 10.96.0.1:443: connect: connection refused'
  no_match:
    - 'Error creating pod: Unauthorized'
