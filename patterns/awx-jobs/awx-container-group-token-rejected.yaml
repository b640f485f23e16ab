id: awx-container-group-token-rejected
kind: cause
severity: error
confidence: likely
title: The cluster rejects the token of the container group's credential
cause: >-
  The fault is in AWX's credential. The API server answered 401 Unauthorized when AWX tried to create a job pod. The bearer token
  in the OpenShift or Kubernetes API credential has expired, or its service account was recreated. Tokens from kubectl create
  token last one hour by default.
when:
  any:
    - regex: 'Error creating pod: (?:Unauthorized|the server has asked for the client to provide credentials)'
    - regex: 'Invalid openshift or k8s cluster credential'
      near: '\(401\)|Unauthorized'
      within: 30
explains: [awx-job-pod-not-started]
impact: true
fill:
  - use: awx-job-namespace-is-named
remediations:
  - summary: >-
      In the cluster that runs the jobs, create a token for the service account, and paste it into the container group's
      credential. It stays valid until you delete the Secret.
    if: the group has a credential
    command: echo '{"apiVersion":"v1","kind":"Secret","type":"kubernetes.io/service-account-token","metadata":{"name":"awx-job-token","annotations":{"kubernetes.io/service-account.name":"<service-account>"}}}' | kubectl -n <account-namespace> apply -f - && sleep 5 && kubectl -n <account-namespace> get secret awx-job-token -o jsonpath='{.data.token}' | base64 -d
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/docsite/rst/administration/containers_instance_groups.rst
  - summary: >-
      Restart the task pod, so that it gets a fresh token. Running jobs end. Before operator 2.0.0, the Deployment has no -task in
      its name.
    if: the group has no credential
    command: kubectl -n {{namespace}} rollout restart deploy/{{awx_name}}-task
    risk: disruptive
verify: awx-job-pod-starts
examples:
  match:
    - 'Error creating pod: Unauthorized'
    - |
      kubernetes.client.exceptions.ApiException: (401)
      RuntimeError: Invalid openshift or k8s cluster credential
  no_match:
    - 'Error creating pod: pod failed to start'
