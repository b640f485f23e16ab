id: node-selector-matches-no-node
kind: cause
title: 'No usable node matches the {{rule|node selector or affinity}} {{wanted|of the pod}}'
cause: >-
  {{pod|The pod}} requires node labels ({{wanted|kubectl get pod -o yaml shows which}}) that no schedulable node has, so it stays
  Pending.{{actual| The label is misspelt or missing, or the node that had it is gone.}}{{untested|}}{{skipped|}}
when:
  all:
    - regex:
        - node affinity/selector
        - match Pod.s node affinity
        - match node selector
      with: '(?P<verdict>.*\d node\(s\).*)'
      without: (?&node-came-close)|(?&node-is-unwell)|(?&autoscaler-simulation)
    - use: look-at-the-pod
    - unless:
        - all:
            - expr: verdict.contains('were unschedulable')
            - use: cordoned-node-suits-the-pod
        - use: tainted-node-suits-the-pod
    - maybe:
        any:
          - all:
              - expr: size(p.spec.nodeSelector) > 0
              - unless:
                  - object: Node
                    as: fit
                    where: isOpen(fit) && selects(p.spec.nodeSelector, fit.metadata.labels)
              - let:
                  rule: "'node selector'"
                  wanted: p.spec.nodeSelector.map(k, k + '=' + p.spec.nodeSelector[k]).join(', ')
              - maybe:
                  all:
                    - any:
                        - object: Node
                          as: nearest
                          where: isOpen(nearest) && p.spec.nodeSelector.all(k, k in nearest.metadata.labels)
                        - object: Node
                          as: nearest
                          where: isOpen(nearest) && size(nearest.metadata.labels) > 0
                    - let:
                        wrong: p.spec.nodeSelector.filter(k, nearest.metadata.labels[k] != p.spec.nodeSelector[k])
                        actual: >-
                          ' Node ' + nearest.metadata.name + ', for one, has ' + wrong.map(k, k in nearest.metadata.labels
                          ? k + '=' + nearest.metadata.labels[k] : 'no label ' + k).join(' and ') + '.'
                        key: 'size(wrong) == 1 ? wrong[0] : null'
          - all:
              - expr: has(p.metadata) && size(p.spec.nodeSelector) >= 0
              - let:
                  rule: "'required node affinity'"
                  wanted: describeTerms(requiredNodeTerms(p))
    - maybe:
        all:
          - expr: "!isComplete(p) && default(actual, '') == ''"
          - object: Node
            as: reserved
            each:
              t: reserved.spec.taints
            where: "!t.key.matches('(?&system-taint)') && keepsAway(t, p) && default(labelsSuit(p, reserved), true)"
            quote: 'taint {{t.key}}:{{t.effect}}'
          - let:
              untested: >-
                ' The scheduler did not test the labels of ' + reserved.metadata.name + ', whose taint ' + t.key
                + ' the pod does not tolerate: if it is meant for that node, the taint is the cause.'
    - maybe:
        all:
          - expr: verdict.matches('taint|were unschedulable')
          - unless:
              - object: Node
                as: seen
          - let:
              skipped: "' The labels of tainted or cordoned nodes were not tested: if the pod is meant for one of those, that is the cause.'"
confirm:
  - summary: See the labels of the nodes.
    command: kubectl get nodes --show-labels
cleared_by:
  use: whole-scheduler-verdict
  without: (?&node-is-not-selected)
explains: [pod-unschedulable]
impact: true
fill:
  - use: find-who-manages-it
  - all:
      - expr: "!key.contains('kubernetes.io/')"
      - let:
          own_label: key + '=' + p.spec.nodeSelector[key]
  - all:
      - expr: rule == 'node selector'
      - object: [Deployment, StatefulSet, DaemonSet, Job]
        as: maker
        same: related
        where: >-
          isComplete(maker) && maker.kind.lowerAscii() + '/' + maker.metadata.name == workload
          && !(size(maker.spec.template.spec.nodeSelector) > 0)
remediations:
  - summary: >-
      The template of {{workload}} has no node selector. Unless it was taken out since, the pod got it from its RuntimeClass or
      from a default of the namespace, such as the annotation openshift.io/node-selector: correct it there, and delete the pod.
    risk: disruptive
    when:
      expr: maker != null
    if: the template has none
  - summary: If the pod can run without {{key}}, take that label out of its selector.{{managed_note|}}
    command: kubectl -n {{namespace}} patch {{workload}} -p '{"spec":{"template":{"spec":{"nodeSelector":{"{{key}}":null}}}}}'
    risk: disruptive
    when:
      expr: awx_owner == null && maker == null && default(key, '') != ''
    if: one label is at fault
  - summary: If the pod can run on any node, take out its node selector.{{managed_note|}}
    command: kubectl -n {{namespace}} patch {{workload}} -p '{"spec":{"template":{"spec":{"nodeSelector":null}}}}'
    risk: disruptive
    when:
      expr: awx_owner == null && maker == null && default(key, '') == '' && default(rule, '') == 'node selector'
    if: it has a node selector
  - summary: If the pod can run on any node, take out its required node affinity.{{managed_note|}}
    command: kubectl -n {{namespace}} patch {{workload}} -p '{"spec":{"template":{"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":null}}}}}}'
    risk: disruptive
    when:
      expr: awx_owner == null && default(rule, '') == 'required node affinity'
    if: it has a node affinity
  - summary: >-
      Compare nodeSelector and nodeAffinity in the pod template with the labels of the nodes, and correct them.{{managed_note|}}
    command: kubectl -n {{namespace}} edit {{workload}}
    risk: disruptive
    when:
      expr: "awx_owner == null && default(rule, '') == ''"
    if: the input does not show them
  - summary: >-
      Correct or remove it in the AWX resource: node_selector, web_node_selector, task_node_selector, postgres_selector, or
      affinity and its web_ and task_ forms.
    command: kubectl -n {{namespace}} edit awx {{awx_owner}}
    risk: disruptive
    when:
      use: awx-operator-manages-it
    if: the AWX operator manages it
  - summary: >-
      If a certain node is meant, give it each label that the pod asks for. Leave those of kubernetes.io, such as arch and
      hostname, as they are. Changing a value that the node has moves the DaemonSet pods that select it.
    command: kubectl label node <meant-node> {{own_label|<label>=<value>}} --overwrite
    risk: disruptive
    url: https://kubernetes.io/docs/concepts/scheduling-eviction/assign-pod-node/
  - use: replace-the-stuck-pod
verify: pods-are-ready
examples:
  match:
    - "Warning  FailedScheduling  40s  default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }, 2 node(s) didn't match Pod's node affinity/selector."
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop}
      spec: {nodeSelector: {os: linux}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: In, values: [ssd]}]}]}}}}
      status:
        phase: Pending
        conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: "0/2 nodes are available: 1 node(s) didn't match Pod's node affinity/selector, 1 node(s) were unschedulable."}]
      ---
      apiVersion: v1
      kind: Node
      metadata: {name: n0, labels: {os: linux, node-role.kubernetes.io/control-plane: ''}}
      spec: {unschedulable: true}
      ---
      apiVersion: v1
      kind: Node
      metadata: {name: n1, labels: {os: linux}}
      spec: {}
    - |
      Warning  FailedScheduling  40s  default-scheduler  0/2 nodes are available: 2 node(s) didn't match node selector.
  no_match:
    - "Warning  FailedScheduling  40s  default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 2 node(s) didn't match Pod's node affinity/selector."
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop}
      spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: In, values: [ssd]}]}]}}}}
      status:
        phase: Pending
        conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: "0/2 nodes are available: 1 node(s) didn't match Pod's node affinity/selector, 1 node(s) were unschedulable."}]
      ---
      apiVersion: v1
      kind: Node
      metadata: {name: n1, labels: {disk: ssd}}
      spec: {unschedulable: true}
      ---
      apiVersion: v1
      kind: Node
      metadata: {name: n2, labels: {disk: hdd}}
      spec: {}
    - |
      Normal  NotTriggerScaleUp  40s  cluster-autoscaler  pod didn't trigger scale-up: 2 node(s) didn't match Pod's node affinity/selector
    - |
      Warning  NodeAffinity  40s  kubelet  Predicate NodeAffinity failed: node(s) didn't match Pod's node affinity/selector
