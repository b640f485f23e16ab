id: awx-job-ee-pull-failed
kind: cause
severity: error
confidence: possible
title: The job's execution environment image cannot be pulled
cause: >-
  The automation-job pod could not get its image. The node's container runtime pulls it, not AWX, and only the pod's events say
  why that failed: a wrong image name or tag, a private registry with no Container Registry credential (pull secret) on the
  execution environment, a registry CA that the node does not trust, a node without proxy settings or internet access, or a full
  disk.
when:
  regex: 'Error creating pod: [^\n]*(?:ImagePullBackOff|ErrImagePull|ErrImageNeverPull|InvalidImageName)'
confirm:
  - summary: Read the runtime's own error.
    command: kubectl -n {{job_namespace|<job-namespace>}} get events --sort-by=.lastTimestamp | grep automation-job
explains: [awx-job-pod-not-started, image-pull-failed]
explained_by:
  - image-not-found
  - image-name-invalid
  - image-never-pull
  - image-pull-rate-limited
  - image-pull-secret-missing
  - image-pull-unauthorized
  - image-short-name-refused
  - registry-certificate-untrusted
  - registry-name-not-resolved
  - registry-speaks-plain-http
  - registry-unreachable
scope: namespace
impact: true
fill:
  - use: awx-job-namespace-is-named
remediations:
  - summary: >-
      Correct the image of the execution environment. The operator resets those that it registers; for them, correct ee_images in
      the AWX resource.
    if: the events say that it was not found
    command: awx execution_environments modify <ee-name> --image <ee-image>
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/docsite/rst/userguide/execution_environments.rst
  - summary: >-
      Give the execution environment a Container Registry credential. Job pods get it from AWX 19.2.0 on. For one that the operator
      registers, set ee_pull_credentials_secret in the AWX resource instead.
    if: the registry needs a login
    command: awx execution_environments modify <ee-name> --credential <registry-credential>
    risk: safe
    url: https://github.com/ansible/awx/issues/10114
  - summary: Add the registry's CA to the trust store of each node, and restart the container runtime.
    if: the events say "unknown authority"
    risk: disruptive
  - summary: Set the proxy for the container runtime of each node, and restart the runtime.
    if: your network needs a proxy
    risk: disruptive
    url: https://github.com/kurokobo/awx-on-k3s/blob/main/tips/use-http-proxy.md
  - summary: Set Pull to Missing on the execution environment.
    if: the reason is ErrImageNeverPull
    when: {text: ErrImageNeverPull, same: log}
    command: awx execution_environments modify <ee-name> --pull missing
    risk: safe
verify: awx-job-pod-starts
examples:
  match:
    - 'Error creating pod: container failed to start, ImagePullBackOff'
  no_match:
    - 'Error creating pod: timed out waiting for the condition'
