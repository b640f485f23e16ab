id: awx-helm-chart-download-broken
kind: cause
severity: error
confidence: likely
title: The Helm index points at an AWX operator chart archive that is not there
cause: >-
  Charts 1.3.0, 1.4.0 and 2.0.0 were at first indexed with an address that lacks the release's folder. The current index has the
  right one, so this is an old copy.
when:
  regex: 'github\.com/ansible/awx-operator/releases/download/awx-operator-[\d.]+\.tgz ?: 404 Not Found'
explains: [helm-repository-unreachable, helm-chart-not-found]
impact: true
remediations:
  - summary: Refresh the index from the current repository. If Helm reads a mirror, refresh that.
    command: helm repo add --force-update awx-operator https://ansible-community.github.io/awx-operator-helm/ && helm repo update
    risk: safe
    url: https://github.com/ansible/awx-operator/issues/1325
verify: command-succeeds
examples:
  match:
    - 'Error: failed to fetch https://github.com/ansible/awx-operator/releases/download/awx-operator-2.0.0.tgz : 404 Not Found'
  no_match:
    - |
      Error: failed to fetch https://github.com/ansible/awx-operator/releases/download/2.20.0/awx-operator-2.20.0.tgz : 404 Not Found
    - |
      Error: failed to fetch https://charts.corp.test/awx-operator-2.19.1.tgz : 404 Not Found
    - 'Error: failed to fetch https://charts.example.org/shop-1.0.0.tgz : 404 Not Found'
