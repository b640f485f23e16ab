id: awx-container-group-token-rejected
kind: cause
severity: error
confidence: likely
title: The cluster rejects the token with which AWX starts job pods
cause: >-
  The API server answered 401 Unauthorized. The bearer token in the container group's OpenShift or Kubernetes API credential has
  expired or is for another cluster, or its service account was recreated. Tokens from kubectl create token last one hour by
  default. A group with no credential uses the task pod's own token.
when:
  any:
    - regex: 'Error creating pod: (?:Unauthorized|the server has asked for the client to provide credentials)'
    - text: 'Invalid openshift or k8s cluster credential: (401)'
explains: [awx-job-pod-not-started]
impact: true
fill:
  - use: awx-job-namespace-is-named
  - use: awx-task-deployment-is-named
remediations:
  - summary: >-
      In the cluster that runs the jobs, create a token for the service account, and paste it into the container group's
      credential. It stays valid until you delete the Secret.
    if: the group has a credential
    command: echo '{"apiVersion":"v1","kind":"Secret","type":"kubernetes.io/service-account-token","metadata":{"name":"<service-account>-awx-token","annotations":{"kubernetes.io/service-account.name":"<service-account>"}}}' | kubectl -n <account-namespace> apply -f - && sleep 5 && kubectl -n <account-namespace> get secret <service-account>-awx-token -o jsonpath='{.data.token}' | base64 -d
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/docsite/rst/administration/containers_instance_groups.rst
  - summary: >-
      Restart the task pod, so that it gets a fresh token. Running jobs end. Before operator 2.0.0, the Deployment has no -task in
      its name.
    if: the group has no credential
    command: kubectl -n {{namespace}} rollout restart deploy/{{task_deployment|<awx_name>-task}}
    risk: disruptive
verify: awx-job-pod-starts
examples:
  match:
    - 'Error creating pod: Unauthorized'
    - 'PermissionError: Invalid openshift or k8s cluster credential: (401)'
  no_match:
    - 'Error creating pod: pod failed to start'
    - 'PermissionError: Invalid openshift or k8s cluster credential: (500)'
