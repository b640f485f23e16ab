id: awx-operator-manifest-url-gone
kind: cause
severity: error
confidence: confirmed
title: The single-file manifest deploy/awx-operator.yaml no longer exists
cause: >-
  Operator 0.14.0 replaced that file with kustomize. Guides that apply it from the devel branch or from a newer tag get a 404.
when:
  regex: /awx-operator/[^ /]+/deploy/awx-operator\.ya?ml
  with: '404'
impact: true
remediations:
  - summary: >-
      Install operator 2.19.1 in the namespace where AWX is to run. It upgrades an AWX that is already there, so back that up, and
      first remove an operator older than 0.14.0 as the link says.
    command: git clone --branch 2.19.1 https://github.com/ansible/awx-operator.git && cd awx-operator && NAMESPACE={{namespace}} make deploy
    risk: disruptive
    url: https://github.com/ansible/awx-operator/blob/2.19.1/docs/upgrade/upgrading.md
  - use: awx-replace-the-sidecar
verify: awx-operator-starts
examples:
  match:
    - 'error: unable to read URL "https://raw.githubusercontent.com/ansible/awx-operator/devel/deploy/awx-operator.yaml", server reported 404 Not Found, status code=404'
  no_match:
    - kubectl apply -f https://raw.githubusercontent.com/ansible/awx-operator/0.13.0/deploy/awx-operator.yaml
