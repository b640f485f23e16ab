id: pod-scheduling-gated
kind: cause
title: '{{pod|The pod}} is held back by a scheduling gate'
cause: >-
  The scheduler leaves a pod alone while spec.schedulingGates is not empty. The controller that should remove the gate, such as
  a job queue, has not done so. A queue holds pods in this way on purpose until their quota has room.
when:
  object: Pod
  as: p
  where: >-
    (size(p.spec.schedulingGates) > 0 || p.status.reason == 'SchedulingGated' || hasConditionReason(p, 'SchedulingGated'))
    && !default(age(p.metadata.creationTimestamp) < 3, false)
  quote: SchedulingGated
confirm:
  - summary: See the name of the gate, which tells whose it is.
    command: kubectl -n {{namespace}} get pod {{pod}} -o jsonpath='{.spec.schedulingGates}'
explains: [pod-not-ready, pod-unschedulable]
fill:
  - use: find-who-manages-it
remediations:
  - summary: >-
      If no controller owns the gate, remove it from the pod; this removes every gate. If a queue or another controller owns one,
      see why it holds the pod instead: removing the gate would skip its checks.
    command: kubectl -n {{namespace}} patch pod {{pod}} --type=json -p '[{"op":"remove","path":"/spec/schedulingGates"}]'
    risk: disruptive
    url: https://kubernetes.io/docs/concepts/scheduling-eviction/pod-scheduling-readiness/
  - summary: If the gate is in the pod template, remove it there too, or each new pod waits again.{{managed_note|}}
    command: kubectl -n {{namespace}} patch {{workload}} -p '{"spec":{"template":{"spec":{"schedulingGates":null}}}}'
    risk: disruptive
    when:
      expr: workload != null
    if: a workload makes the pod
  - use: replace-the-stuck-pod
verify: pods-are-ready
examples:
  match:
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop}
      spec: {schedulingGates: [{name: example.com/hold}], containers: [{name: api}]}
      status: {phase: Pending}
  no_match:
    - |
      NAME    READY   STATUS                       RESTARTS   AGE
      cart-0  0/1     Pending                      0          9s
