id: limitrange-violated
kind: cause
confidence: confirmed
title: 'A LimitRange rejects the {{resource}} setting of the {{what}}: the {{bound}} is {{allowed}}'
cause: >-
  The LimitRange of the namespace sets a {{bound}} of {{allowed}} for {{resource}} on each {{what}}, and this one has
  {{actual|a value outside that, or none}}. The API server refuses it.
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
          : bound == 'minimum'
          && quantity(default(outlier.resources.requests[resource], outlier.resources.limits[resource])) < quantity(allowed)
      - let:
          fitting: >-
            default(quantity(outlier.resources.requests[resource]) < quantity(allowed), false)
            ? string(outlier.resources.requests[resource]) : allowed
          low_limit: default(quantity(outlier.resources.limits[resource]) < quantity(allowed), false)
          awx_resources: awxResourcesField(outlier.name)
remediations:
  - summary: >-
      If {{outlier}} can do with that much, lower its limit to the maximum in the AWX resource. Its request may not be higher. Other
      containers have fields of their own.
    command: kubectl -n {{namespace}} patch awx {{awx_owner}} --type=merge -p '{"spec":{"{{awx_resources}}":{"limits":{"{{resource}}":"{{allowed}}"},"requests":{"{{resource}}":"{{fitting}}"}}}}'
    risk: disruptive
    when:
      expr: awx_owner != null && bound == 'maximum' && what == 'Container' && default(awx_resources, '') != ''
    if: the AWX operator manages it
  - summary: >-
      In the AWX resource, bring the {{resource}} request and limit of each container within the range. Each container has a
      field of its own, such as {{awx_resources|web_resource_requirements}}.
    command: kubectl -n {{namespace}} edit awx {{awx_owner}}
    risk: disruptive
    when:
      expr: >-
        awx_owner != null && what != 'PersistentVolumeClaim'
        && !(bound == 'maximum' && what == 'Container' && default(awx_resources, '') != '')
    if: the AWX operator manages it
  - summary: >-
      If the container can do with that much, lower its limit to the maximum. Its request may not be higher.{{managed_note|}}
    command: kubectl -n {{namespace}} set resources {{workload}} -c {{outlier|<container>}} --limits={{resource}}={{allowed}} --requests={{resource}}={{fitting|<request>}}
    risk: disruptive
    when:
      expr: bound == 'maximum' && what == 'Container' && awx_owner == null
    if: a container is above the maximum
  - summary: Raise the request of the container to the minimum. Its limit may not be lower.{{managed_note|}}
    command: kubectl -n {{namespace}} set resources {{workload}} -c {{outlier|<container>}} --requests={{resource}}={{allowed}}
    risk: disruptive
    when:
      expr: bound == 'minimum' && what == 'Container' && awx_owner == null && !default(low_limit, false)
    if: a container is below the minimum
  - summary: Raise the request and the limit of the container to the minimum.{{managed_note|}}
    command: kubectl -n {{namespace}} set resources {{workload}} -c {{outlier|<container>}} --requests={{resource}}={{allowed}} --limits={{resource}}={{allowed}}
    risk: disruptive
    when:
      expr: bound == 'minimum' && what == 'Container' && awx_owner == null && default(low_limit, false)
    if: its limit is below the minimum too
  - summary: >-
      Change the {{resource}} setting of the {{what}} where it is defined: the {{bound}} is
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
