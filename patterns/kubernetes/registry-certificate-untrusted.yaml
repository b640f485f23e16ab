id: registry-certificate-untrusted
kind: cause
confidence: confirmed
title: 'The node does not trust the certificate of the image registry {{registry|that it pulls from}}'
cause: >-
  The container runtime (containerd, CRI-O or Docker) pulls {{image|the image}} and checks TLS against the CAs of the node. The
  registry, its mirror, login or download host, or a proxy that inspects TLS, presents a certificate {{fault}}. No setting in
  the pod changes this. With kind or minikube, the node is their container or VM.
when:
  all:
    - use: image-pull-error-with-registry
      with: 'x509: (?P<complaint>.*)'
      without: (?&proxy-was-not-reached)
    - let:
        unknown_ca: complaint.contains('unknown authority')
        fault: >-
          unknown_ca ? 'from an unknown authority, such as a private CA'
          : complaint.contains('expired') ? 'that has expired or is not yet valid by the clock of the node'
          : complaint.matches('valid for|IP SANs|Common Name') ? 'that is not issued for that name' : 'that it cannot verify'
explains: [image-pull-failed, pod-sandbox-failed]
impact: true
remediations:
  - summary: >-
      On each Debian or Ubuntu node, install the CA that signed it, in PEM form, and restart the runtime (k3s, k3s-agent,
      rke2-server, rke2-agent, containerd, crio or docker).
    command: sudo cp <ca-file> /usr/local/share/ca-certificates/registry-ca.crt && sudo update-ca-certificates && sudo systemctl restart <runtime-service>
    risk: disruptive
    when:
      expr: unknown_ca
    if: the CA is unknown
  - summary: >-
      On each RHEL or Fedora node, install that CA and restart the runtime. On OpenShift, use additionalTrustedCA of
      image.config.openshift.io/cluster instead.
    command: sudo cp <ca-file> /etc/pki/ca-trust/source/anchors/registry-ca.crt && sudo update-ca-trust && sudo systemctl restart <runtime-service>
    risk: disruptive
    when:
      expr: unknown_ca
    if: the CA is unknown
  - summary: >-
      Have the registry serve a current certificate for the name {{registry|in the image}}, with its whole chain, and see that
      the clock of the node is right.
    risk: safe
    url: https://docs.k3s.io/installation/private-registry
verify: the-node-pulls-the-image
examples:
  match:
    - 'Warning  Failed  40s  kubelet  Failed to pull image "registry.example.com/cart:2": tls: failed to verify certificate: x509: certificate signed by unknown authority'
  no_match:
    - 'Get "https://git.example.com": x509: certificate signed by unknown authority'
