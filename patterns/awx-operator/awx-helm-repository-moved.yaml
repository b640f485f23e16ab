id: awx-helm-repository-moved
kind: cause
severity: error
confidence: confirmed
title: The Helm repository of the AWX operator has moved
cause: >-
  In August 2024 the chart moved to the ansible-community organization, and ansible.github.io/awx-operator now answers 404.
  Older guides and existing repository entries still point there.
when:
  regex: ansible\.github\.io/awx-operator\b
  with: 404|not a valid chart repository|Unable to get an update|failed to fetch
  not_near: dial tcp|x509|proxyconnect
  within: 1
explains: [helm-repository-unreachable, helm-chart-not-found]
impact: true
remediations:
  - summary: Point Helm, Argo CD or Flux at the new repository.
    command: helm repo add --force-update awx-operator https://ansible-community.github.io/awx-operator-helm/ && helm repo update
    risk: safe
    url: https://github.com/ansible/awx-operator/issues/1939
verify:
  - summary: Helm downloads the chart and prints its description.
    command: helm repo update && helm show chart awx-operator/awx-operator
    otherwise: Give that command and its whole output to awx-rca or to whoever helps you.
examples:
  match:
    - 'Error: failed to fetch https://ansible.github.io/awx-operator/index.yaml : 404 Not Found'
  no_match:
    - |
      Error: looks like "https://ansible.github.io/awx-operator/" is not a valid chart repository or cannot be reached: dial tcp 192.0.2.9:443: i/o timeout
    - helm repo add awx-operator https://ansible.github.io/awx-operator/
