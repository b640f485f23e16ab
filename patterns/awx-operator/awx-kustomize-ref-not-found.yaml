id: awx-kustomize-ref-not-found
kind: cause
severity: error
confidence: confirmed
title: 'The kustomization names an AWX operator release that does not exist: {{ref}}'
cause: >-
  The ref in the resource URL must be a Git tag of the operator, such as 2.19.1. The <tag> placeholder of the documentation, a
  leading v, or an AWX version in its place makes git fetch fail. The "evalsymlink failure" in the message is only kustomize
  trying the URL as a path first.
when:
  any:
    - regex: ansible/awx-operator/config/\w+\?ref=(?P<ref><[\w -]*>|v\d[\w.]*|(?:1[5-9]|2\d)\.\d+\.\d+|latest)
      with: accumulat|exit status 128
    - all:
        - regex: ansible/awx-operator/config/\w+\?ref=(?P<ref>[\w.-]+)
          near: couldn't find remote ref (?P<unknown>[\w.-]+)
        - expr: ref == unknown
confirm:
  - summary: List the release tags.
    command: git ls-remote --tags https://github.com/ansible/awx-operator
explains: [kustomize-remote-fetch-failed, kustomize-path-missing]
impact: true
remediations:
  - summary: >-
      In kustomization.yaml, put a release tag of the operator, such as 2.19.1, in ref and in newTag, and apply it. A newer release
      than the one that runs also upgrades AWX.
    command: kubectl apply -k <kustomization-folder>
    risk: disruptive
    url: https://github.com/ansible/awx-operator/issues/919
verify: command-succeeds
examples:
  match:
    - 'Error: accumulating resources from ''github.com/ansible/awx-operator/config/default?ref=v2.19.1'': git fetch: exit status 128'
    - |
      error: accumulating resources from 'github.com/ansible/awx-operator/config/default?ref=2.20.0': failed to run '/usr/bin/git fetch --depth=1 https://github.com/ansible/awx-operator 2.20.0': fatal: couldn't find remote ref 2.20.0
  no_match:
    - |
      - github.com/ansible/awx-operator/config/default?ref=2.19.1
      error: accumulating resources from 'github.com/acme/extras/base?ref=master': fatal: couldn't find remote ref master
    - |
      error: accumulating resources from 'git.corp.test/ops/awx-operator/config/default?ref=v3': git fetch: exit status 128
    - '  - github.com/ansible/awx-operator/config/default?ref=<tag>'
