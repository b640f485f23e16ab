id: awx-helm-chart-download-broken
kind: cause
severity: error
confidence: likely
title: The Helm index points at an AWX operator chart archive that is not there
cause: >-
  Several releases were indexed with a wrong download address, and the index cached on this machine still has it.
when:
  regex: '/awx-operator-[\d.]+\.tgz ?: 404 Not Found'
  with: github\.(?:com|io)/
  without: ansible\.github\.io
explains: [helm-repository-unreachable, helm-chart-not-found]
impact: true
remediations:
  - summary: Refresh the index from the current repository, or choose another chart version.
    command: helm repo add --force-update awx-operator https://ansible-community.github.io/awx-operator-helm/ && helm repo update
    risk: safe
    url: https://github.com/ansible/awx-operator/issues/1325
verify: command-succeeds
examples:
  match:
    - 'Error: failed to fetch https://github.com/ansible/awx-operator/releases/download/awx-operator-2.0.0.tgz : 404 Not Found'
  no_match:
    - |
      Error: failed to fetch https://charts.corp.test/awx-operator-2.19.1.tgz : 404 Not Found
    - 'Error: failed to fetch https://charts.example.org/shop-1.0.0.tgz : 404 Not Found'
