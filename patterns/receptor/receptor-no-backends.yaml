id: receptor-no-backends
kind: cause
severity: error
confidence: likely
title: Receptor exits because its configuration has no listener and no peer
cause: >-
  receptor.conf has no tcp-listener or tcp-peer, so receptor stops right after it starts. The install bundle is generated that way when the
  instance was added in AWX without a listener port and without peers.
when:
  text: 'Nothing to do - no backends are running'
explains: [awx-execution-node-unavailable, receptor-socket-unavailable]
impact: true
fill:
  - use: awx-node-is-named
remediations:
  - use: awx-peer-the-node
  - use: awx-reinstall-the-node
  - summary: 'Add - local-only: to receptor.conf, which lets receptor run without a mesh, and start it again.'
    if: this is the control plane's receptor, with a file of your own
    risk: safe
verify: awx-receptor-runs
examples:
  match:
    - 'WARNING 2024/03/04 10:11:12 Nothing to do - no backends are running.'
  no_match:
    - 'INFO 2024/03/04 10:11:12 Initialization complete'
