id: resource-request-above-limit
kind: cause
confidence: confirmed
title: 'The pod is invalid: its {{resource}} request of {{request}} is higher than its limit'
cause: >-
  A request may not exceed the limit. If the container sets no limit itself, a LimitRange in the namespace has filled in a
  default limit that is lower than the request. Check the unit too: 500 is 500 CPUs, and a memory limit of 512m is half a byte.
when:
  regex: 'Invalid value: "(?P<request>[^"]+)": must be less than or equal to (?P<resource>cpu|memory|ephemeral-storage) limit'
confirm:
  - summary: See whether a LimitRange supplies the limit.
    command: kubectl -n {{namespace}} describe limitrange
explains: [pod-creation-refused, playbook-failed, reconcile-failed]
impact: true
fill:
  - use: find-who-manages-it
  - object: [Deployment, StatefulSet, DaemonSet]
    as: asker
    same: related
    each:
      outlier: default(asker.spec.template.spec.initContainers, []) + asker.spec.template.spec.containers
    where: >-
      quantity(outlier.resources.requests[resource]) == quantity(request)
      && !default(quantity(outlier.resources.limits[resource]) >= quantity(request), false)
remediations:
  - summary: If the request is as meant, give the container a limit at least as high, within any maximum of the LimitRange.{{managed_note|}}
    command: kubectl -n {{namespace}} set resources {{workload}} -c {{outlier|<container>}} --limits={{resource}}={{request}}
    risk: disruptive
    when:
      expr: workload != null && default(kind, '') != 'Pod'
    if: a workload makes the pod
  - summary: Where the pod is defined, write a {{resource}} limit of {{request}} or more, or lower the request.
    risk: safe
    url: https://kubernetes.io/docs/concepts/policy/limit-range/
verify: refused-object-is-created
examples:
  match:
    - 'Pod "cart-0" is invalid: spec.containers[0].resources.requests: Invalid value: "2": must be less than or equal to cpu limit of 1'
  no_match:
    - 'spec.replicas: Invalid value: "2": must be less than or equal to 1'
