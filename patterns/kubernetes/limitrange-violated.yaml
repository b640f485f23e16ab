id: limitrange-violated
kind: cause
confidence: confirmed
title: 'A LimitRange rejects the {{resource}} setting of the {{what}}: the {{bound}} is {{allowed}}'
cause: >-
  The LimitRange of the namespace sets a {{bound}} of {{allowed}} for {{resource}} on each {{what}}, and this one has
  {{actual|a value outside that, or none}}. The API server refuses to create it.
when:
  any:
    - regex: '(?P<bound>maximum|minimum) (?P<resource>\S+) usage per (?P<what>Container|Pod|PersistentVolumeClaim) is (?P<allowed>[\w.]*\w)(?:, but (?:limit|request) is (?P<actual>[\w.]*\w))?'
    - all:
        - regex: '(?P<resource>\w+) max limit to request ratio per (?P<what>\w+) is (?P<allowed>[\w.]*\w)(?:, but provided ratio is (?P<actual>[\d.]*\d))?'
        - let:
            bound: "'maximum ratio of limit to request'"
confirm:
  - summary: See the whole range.
    command: kubectl -n {{namespace}} describe limitrange
explains: [pod-creation-refused, playbook-failed, reconcile-failed]
impact: true
fill:
  - use: find-who-manages-it
  - all:
      - object: [Deployment, StatefulSet, DaemonSet]
        as: asker
        same: related
        each:
          outlier: default(asker.spec.template.spec.initContainers, []) + asker.spec.template.spec.containers
        where: >-
          bound == 'maximum' ? quantity(outlier.resources.limits[resource]) > quantity(allowed)
          : quantity(outlier.resources.requests[resource]) < quantity(allowed)
      - let:
          fitting: >-
            default(quantity(outlier.resources.requests[resource]) < quantity(allowed), false)
            ? string(outlier.resources.requests[resource]) : allowed
remediations:
  - summary: >-
      If the container can do with that much, lower its limit to the maximum. Its request may not be higher.{{managed_note|}}
    command: kubectl -n {{namespace}} set resources {{workload}} -c {{outlier|<container>}} --limits={{resource}}={{allowed}} --requests={{resource}}={{fitting|<request>}}
    risk: disruptive
    when:
      expr: bound == 'maximum' && what == 'Container'
    if: a container is above the maximum
  - summary: Raise the request of the container to the minimum. Its limit may not be lower.{{managed_note|}}
    command: kubectl -n {{namespace}} set resources {{workload}} -c {{outlier|<container>}} --requests={{resource}}={{allowed}}
    risk: disruptive
    when:
      expr: bound == 'minimum' && what == 'Container'
    if: a container is below the minimum
  - summary: >-
      Change the {{resource}} of the {{what}} where it is defined, so that it keeps to the {{bound}} of
      {{allowed}}.{{managed_note|}}
    risk: disruptive
    when:
      expr: what != 'Container' || bound.contains('ratio')
    if: the rule is for a pod, a claim or a ratio
  - summary: If the {{what}} needs what it asks for, have the owner of the namespace widen the LimitRange.
    command: kubectl -n {{namespace}} edit limitrange
    risk: safe
    url: https://kubernetes.io/docs/concepts/policy/limit-range/
verify: refused-object-is-created
examples:
  match:
    - 'Warning  FailedCreate  40s  replicaset-controller  Error creating: pods "cart-6d5f-" is forbidden: maximum cpu usage per Container is 500m, but limit is 2'
    - 'Warning  FailedCreate  40s  replicaset-controller  Error creating: pods "cart-6d5f-" is forbidden: memory max limit to request ratio per Container is 2, but provided ratio is 8.000000'
  no_match:
    - maximum memory usage was 2Gi
