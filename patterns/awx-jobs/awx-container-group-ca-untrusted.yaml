id: awx-container-group-ca-untrusted
kind: cause
severity: error
confidence: likely
title: AWX does not trust the certificate of the container group's cluster
cause: >-
  Receptor could not verify the API server's TLS certificate. The Certificate Authority data of the container group's OpenShift or
  Kubernetes API credential belongs to another cluster or lacks the CA of this endpoint. A proxy that intercepts TLS has the same
  effect.
when:
  regex: 'Error creating pod: Post [^\n]*x509: certificate'
  without: has expired|proxyconnect|valid for
explains: [awx-job-pod-not-started, api-server-unreachable]
impact: true
fill:
  - use: awx-job-namespace-is-named
remediations:
  - summary: >-
      Paste the CA certificate of that endpoint into Certificate Authority data of the group's credential. Run against that cluster,
      this saves its own CA. An endpoint behind Rancher or a load balancer may have another.
    if: the group has a credential
    command: kubectl -n default get configmap kube-root-ca.crt -o jsonpath='{.data.ca\.crt}' > cluster-ca.crt
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/docsite/rst/administration/containers_instance_groups.rst
  - summary: Add the API server's address to the NO_PROXY entry of ee_extra_env. The task pod restarts, which ends running jobs.
    if: ee_extra_env sets a proxy
    command: kubectl -n {{namespace}} edit awx {{awx_name}}
    risk: disruptive
verify: awx-job-pod-starts
examples:
  match:
    - 'Error creating pod: Post "https://k8s.corp.test:6443/api/v1/namespaces/jobs/pods": x509: certificate signed by unknown authority'
  no_match:
    - 'Error creating pod: Unauthorized'
    - 'Error creating pod: Post "https://192.0.2.8:6443/api/v1/namespaces/jobs/pods": x509: certificate is valid for 10.43.0.1, not 192.0.2.8'
    - 'Error creating pod: Post "https://k8s.corp.test/api/v1/namespaces/jobs/pods": proxyconnect tcp: x509: certificate signed by unknown authority'
