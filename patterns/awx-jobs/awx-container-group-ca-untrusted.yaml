id: awx-container-group-ca-untrusted
kind: cause
severity: error
confidence: likely
title: AWX does not trust the certificate of the container group's cluster
cause: >-
  Receptor could not verify the API server's TLS certificate. The Certificate Authority data of the container group's OpenShift or
  Kubernetes API credential belongs to another cluster or lacks the CA of this endpoint, or the endpoint is a name that the
  certificate does not cover. A proxy that intercepts TLS has the same effect.
when:
  regex: 'Error creating pod: Post [^\n]*x509: certificate'
  without: has expired
explains: [awx-job-pod-not-started, api-server-unreachable]
impact: true
fill:
  - use: awx-job-namespace-is-named
remediations:
  - summary: >-
      Paste the CA certificate of that cluster into Certificate Authority data of the group's credential, and use an endpoint that
      the server's certificate names. Run against that cluster, this prints the CA of its in-cluster endpoint.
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
