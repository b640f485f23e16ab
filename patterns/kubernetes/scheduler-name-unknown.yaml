id: scheduler-name-unknown
kind: cause
title: '{{pod|The pod}} asks for the scheduler {{p.spec.schedulerName}}, which has not scheduled it'
cause: >-
  The default scheduler ignores a pod whose schedulerName is not its own. This pod is Pending with no PodScheduled condition, so
  the scheduler that it names is not running, the name is misspelt, or it is a batch scheduler that keeps the pod in a queue.
when:
  object: Pod
  as: p
  where: >-
    p.status.phase == 'Pending' && !default(size(p.spec.nodeName) > 0, false)
    && size(p.spec.schedulerName) > 0 && p.spec.schedulerName != 'default-scheduler'
    && !p.status.conditions.exists(c, c.type == 'PodScheduled')
    && !default(age(p.metadata.creationTimestamp) < 3, false)
  quote: 'schedulerName: {{p.spec.schedulerName}}'
explains: [pod-not-ready]
impact: true
fill:
  - use: find-who-manages-it
remediations:
  - summary: If the pod needs no scheduler of its own, and is not meant to wait in a queue, hand it to the default one.{{managed_note|}}
    command: kubectl -n {{namespace}} patch {{workload}} -p '{"spec":{"template":{"spec":{"schedulerName":"default-scheduler"}}}}'
    risk: disruptive
    url: https://kubernetes.io/docs/concepts/scheduling-eviction/kube-scheduler/
  - summary: >-
      If it does need {{p.spec.schedulerName}}, start that scheduler. If it runs, read in its log why it holds the pod.
    risk: safe
  - use: replace-the-stuck-pod
verify: pods-are-ready
examples:
  match:
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop}
      spec: {schedulerName: batch, containers: [{name: api}]}
      status: {phase: Pending}
  no_match:
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop}
      spec: {schedulerName: batch, nodeName: n1, containers: [{name: api}]}
      status: {phase: Running}
