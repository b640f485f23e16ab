id: awx-make-deploy-pipes-make-output
kind: cause
severity: error
confidence: confirmed
title: make deploy pipes the output of make itself into kubectl
cause: >-
  The deploy target calls make again, and its "Entering directory" line ends up in the manifest, where kubectl rejects it as an
  unknown field. The AWX operator's Makefile did so in commits between 0.15.0 and 0.16.0.
when:
  regex: unknown field "make\[1\]"
explains: [crd-unknown-field, manifest-unknown-field]
impact: true
remediations:
  - summary: Deploy again without that line, and with the variables that you gave before.
    command: make --no-print-directory deploy
    risk: disruptive
  - summary: >-
      If it is the AWX operator, also move to a release tag: no image is published for the commits between releases. A newer release
      than the one you ran before upgrades AWX.
    command: >-
      git clone --branch <release-tag> https://github.com/ansible/awx-operator.git awx-operator-release && cd awx-operator-release &&
      NAMESPACE={{namespace}} make deploy
    risk: disruptive
    url: https://github.com/ansible/awx-operator/issues/667
verify: command-succeeds
examples:
  match:
    - 'error validating data: ValidationError(Namespace): unknown field "make[1]" in io.k8s.api.core.v1.Namespace'
  no_match:
    - 'make[1]: Entering directory ''/src'''
