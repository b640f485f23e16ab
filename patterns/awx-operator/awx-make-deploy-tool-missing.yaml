id: awx-make-deploy-tool-missing
kind: cause
severity: error
confidence: confirmed
title: make deploy needs {{tool}}, which is not installed or not on the PATH
cause: >-
  The operator's Makefile calls kubectl, git, curl and tar in a plain shell. An alias such as kubectl for "minikube kubectl --"
  or "microk8s kubectl" does not reach it, and sudo may use a shorter PATH.
when:
  regex: '(?P<tool>kubectl|tar|curl|git|kustomize): (?:command not found|not found)'
  near: 'make: \*\*\* \[(?:Makefile:\d+: )?(?:deploy|kustomize)\] Error'
  within: 4
impact: true
remediations:
  - summary: Install {{tool}} as a real program on the PATH, and run make deploy again.
    risk: safe
    url: https://github.com/ansible/awx-operator/issues/765
  - summary: Put a script that runs minikube's kubectl on the PATH.
    command: test ! -e /usr/local/bin/kubectl && printf '#!/bin/sh\nexec minikube kubectl -- "$@"\n' | sudo tee /usr/local/bin/kubectl && sudo chmod +x /usr/local/bin/kubectl
    risk: safe
    if: kubectl is an alias for that of minikube
    when: {all: [{expr: tool == 'kubectl'}, {fact: platform, is: minikube}]}
  - summary: Put a script that runs the kubectl of MicroK8s on the PATH.
    command: >-
      test ! -e /usr/local/bin/kubectl && printf '#!/bin/sh\nexec microk8s kubectl "$@"\n' | sudo tee /usr/local/bin/kubectl && sudo chmod +x /usr/local/bin/kubectl
    risk: safe
    if: kubectl is an alias for that of MicroK8s
    when: {all: [{expr: tool == 'kubectl'}, {fact: platform, is: microk8s}]}
verify: command-succeeds
examples:
  match:
    - |
      /bin/sh: 1: kubectl: not found
      make: *** [Makefile:145: deploy] Error 127
  no_match:
    - 'bash: kubectl: command not found'
