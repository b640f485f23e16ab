id: awx-operator-service-account-elsewhere
kind: cause
severity: error
confidence: confirmed
title: The service account of the AWX operator is missing from namespace {{namespace}}
cause: >-
  The manifest of operators up to 0.13.0 always puts the ServiceAccount and its binding in the default namespace. A Deployment
  applied to another namespace does not find it, so no operator pod is created.
when:
  regex: 'error looking up service account (?P<namespace>[a-z0-9-]+)/awx-operator:'
  without: account default/
explains: [pod-creation-refused, service-account-not-found]
impact: true
remediations:
  - summary: >-
      Delete this Deployment, and install operator 0.14.0 or later, which lives in the namespace that you choose. It upgrades any
      AWX that is there, so back that up first.
    command: kubectl -n {{namespace}} delete deployment awx-operator && git clone --branch <release-tag> https://github.com/ansible/awx-operator.git && cd awx-operator && NAMESPACE={{namespace}} make deploy
    risk: disruptive
    url: https://github.com/ansible/awx-operator/issues/574
  - use: awx-replace-the-sidecar
verify: awx-operator-starts
examples:
  match:
    - 'pods "awx-operator-5d9d7-" is forbidden: error looking up service account tools/awx-operator: serviceaccount "awx-operator" not found'
  no_match:
    - |
      error looking up service account default/awx-operator: serviceaccount "awx-operator" not found
    - 'error looking up service account tools/builder: serviceaccount "builder" not found'
