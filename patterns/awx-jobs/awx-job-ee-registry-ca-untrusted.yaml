id: awx-job-ee-registry-ca-untrusted
kind: cause
severity: error
confidence: likely
title: 'The node does not trust the CA of the registry that the job pod''s image comes from'
cause: >-
  The job pod's image is pulled by the node's container runtime (containerd, CRI-O or Docker), which does not trust the registry's
  certificate. Neither bundle_cacert_secret nor clearing Verify SSL on the AWX registry credential changes that. For a public
  registry, the CA is that of a proxy that intercepts TLS.
when:
  regex: 'x509: certificate signed by unknown authority'
  with: 'automation-job-.*[Ff]ailed to pull|[Ff]ailed to pull.*automation-job-'
  without: sandbox
explains: [awx-job-ee-pull-failed, image-pull-failed, registry-certificate-untrusted]
impact: true
fill:
  - use: awx-job-namespace-is-named
remediations:
  - summary: >-
      On every node that runs jobs, add that CA to the system's trust store and restart the container runtime
      (containerd, crio, k3s or k3s-agent). On Debian and Ubuntu, use /usr/local/share/ca-certificates and update-ca-certificates.
      On OpenShift, name the CA in additionalTrustedCA of image.config.openshift.io/cluster instead.
    command: sudo cp <ca-file>.crt /etc/pki/ca-trust/source/anchors/ && sudo update-ca-trust && sudo systemctl restart <runtime-service>
    risk: disruptive
    url: https://github.com/kurokobo/awx-on-k3s/blob/main/registry/README.md
verify: awx-job-pod-starts
examples:
  match:
    - 'pod/automation-job-71-k2x9d  Failed to pull image "hub.corp.test/ee:1": Get "https://hub.corp.test/v2/": x509: certificate signed by unknown authority'
  no_match:
    - 'Get "https://hub.corp.test/v2/": x509: certificate signed by unknown authority'
    - 'pod/automation-job-71-k2x9d  Failed to create pod sandbox: failed to pull image "hub.corp.test/pause:3.9": x509: certificate signed by unknown authority'
