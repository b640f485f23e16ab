id: awx-job-kubelet-cert-pending
kind: cause
severity: error
confidence: likely
title: The job pod's node has no kubelet serving certificate, so its log cannot be read
cause: >-
  The kubelet answers the API server with a TLS internal error because it has no serving certificate yet: its request (CSR) is not
  approved or signed, or was never made. On a node that an autoscaler has just added this lasts seconds, long enough to fail the
  job that caused the scale-up.
when:
  regex: '(?:Error opening (?:pod stream|log stream for pod)|Stream error running pod|Error running pod\. stdin|Error streaming stdin to pod|Error with pod.s std)[^\n]*remote error: tls: internal error'
  without: 'Will retry|/api/v1/namespaces/'
confirm:
  - summary: List the pending kubelet-serving requests, and see that each comes from a node of yours.
    command: kubectl get csr --field-selector spec.signerName=kubernetes.io/kubelet-serving
explains: [awx-job-stream-broken]
impact: true
remediations:
  - summary: Approve the node's request.
    if: it is still pending
    command: kubectl certificate approve <pending-csr>
    risk: safe
    url: https://github.com/kubernetes/kubeadm/issues/591
  - summary: >-
      Read the kubelet's log on that node. It asks for a certificate only once the Node has an address, which a cloud controller
      may have to set.
    if: the node has made no request
    risk: safe
  - summary: Keep spare capacity, so that job pods do not start on a node that has only just joined.
    if: only new nodes are hit
    risk: safe
verify: awx-kubelet-answers
examples:
  match:
    - 'Error streaming stdin to pod awx/automation-job-71-k2x9d. Error: error dialing backend: remote error: tls: internal error'
  no_match:
    - 'Error streaming stdin to pod awx/automation-job-71-k2x9d. Error: error dialing backend: EOF'
