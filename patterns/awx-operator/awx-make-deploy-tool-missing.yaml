id: awx-make-deploy-tool-missing
kind: cause
severity: error
confidence: confirmed
title: make deploy needs {{tool}}, which is not installed or not on the PATH
cause: >-
  The operator's Makefile calls kubectl, git, curl and tar in a plain shell. An alias such as kubectl for "minikube kubectl --"
  or "microk8s kubectl" does not reach it.
when:
  regex: '(?P<tool>kubectl|tar|curl|git|kustomize): (?:command not found|not found)'
  near: 'make: \*\*\* \[(?:Makefile:\d+: )?(?:deploy|kustomize)\] Error'
  within: 4
impact: true
remediations:
  - summary: Install {{tool}} as a real program on the PATH, and run make deploy again.
    risk: safe
    url: https://github.com/ansible/awx-operator/issues/765
  - summary: Put a script in the place of the alias.
    command: printf '#!/bin/sh\nexec minikube kubectl -- "$@"\n' | sudo tee /usr/local/bin/kubectl && sudo chmod +x /usr/local/bin/kubectl
    risk: safe
    if: kubectl is an alias for that of minikube
    when: {all: [{expr: tool == 'kubectl'}, {fact: platform, is: minikube}]}
  - summary: Put a script in the place of the alias, for MicroK8s.
    command: >-
      printf '#!/bin/sh\nexec microk8s kubectl "$@"\n' | sudo tee /usr/local/bin/kubectl && sudo chmod +x /usr/local/bin/kubectl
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
