id: priority-class-not-found
kind: cause
confidence: confirmed
title: 'PriorityClass {{class}} does not exist, so the pod is refused'
cause: >-
  The pod sets priorityClassName to a class that this cluster does not have, and admission rejects it.
when:
  regex: 'no PriorityClass with name (?P<class>\S+) was found'
explains: [pod-creation-refused, playbook-failed, reconcile-failed]
impact: true
fill:
  - use: find-who-manages-it
  - use: forget-who-relayed-the-refusal
remediations:
  - summary: >-
      If the name is right, create the class. The value 0 is that of pods without a class, unless the cluster has a default one.
      With a higher value than theirs, these pods can evict others. It cannot be changed later.
    command: kubectl create priorityclass {{class}} --value=0
    risk: safe
    when:
      expr: "!class.startsWith('system-')"
    if: its name does not start with system-, which is reserved
  - summary: If the pods need no class, take it out. If the name is only misspelt, put the right one, in quotes, in place of null.{{managed_note|}}
    command: kubectl -n {{namespace}} patch {{workload}} -p '{"spec":{"template":{"spec":{"priorityClassName":null}}}}'
    risk: disruptive
    url: 'https://kubernetes.io/docs/concepts/scheduling-eviction/pod-priority-preemption/#priorityclass'
verify: refused-object-is-created
examples:
  match:
    - 'Warning  FailedCreate  40s  replicaset-controller  Error creating: pods "cart-6d5f-" is forbidden: no PriorityClass with name urgent was found'
  no_match:
    - priorityclass.scheduling.k8s.io/urgent created
