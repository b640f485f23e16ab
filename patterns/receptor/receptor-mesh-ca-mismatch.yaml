id: receptor-mesh-ca-mismatch
kind: cause
severity: error
confidence: likely
title: Receptor nodes do not trust each other's certificates
cause: >-
  Peers in the mesh must have certificates from the same CA. The operator creates a new one when the receptor-ca Secret is missing,
  as after a redeploy, and nodes installed from an earlier bundle then fail the TLS handshake. A proxy or ingress that terminates
  TLS between the peers has the same effect. "Bad certificate" says only that the other side refused; its log says why, which may be
  a date or a name.
when:
  regex: '(?:Backend connection failed|Backend receiving error|RVF failed verify)[^\n]*(?:certificate signed by unknown authority|tls: bad certificate|tls: unknown certificate authority)'
sure_if:
  text: [signed by unknown authority, unknown certificate authority]
confirm:
  - summary: On the execution or hop node, read why the handshake failed.
    command: sudo grep -E 'x509|tls:|RVF' /var/log/receptor/receptor.log | tail
explains: [awx-execution-node-unavailable]
explained_by: [receptor-cert-expired]
impact: true
fill:
  - use: awx-node-is-named
remediations:
  - use: awx-reinstall-the-node
  - summary: Have the proxy or ingress pass TLS through.
    if: one lies between the peers
    risk: disruptive
  - summary: >-
      Keep a copy of the Secret {{awx_name}}-receptor-ca, and create it before any redeploy. The operator keeps one that exists.
    risk: safe
    url: https://github.com/ansible/awx-operator/blob/devel/docs/user-guide/advanced-configuration/custom-receptor-certs.md
verify: awx-node-is-ready
examples:
  match:
    - 'WARNING 2024/03/04 10:11:12 Backend connection failed (will retry): x509: certificate signed by unknown authority'
    - 'WARNING 2024/03/04 10:11:12 Backend connection failed (will retry): remote error: tls: bad certificate'
  no_match:
    - 'WARNING 2024/03/04 10:11:12 Backend connection failed (will retry): dial tcp 192.0.2.20:27199: i/o timeout'
