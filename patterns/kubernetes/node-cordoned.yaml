id: node-cordoned
kind: cause
title: 'Pods stay Pending: {{cordoned|the node that could run them}} is cordoned'
cause: >-
  {{cordoned|The node}} is marked unschedulable (SchedulingDisabled), as kubectl cordon, a drain or an unfinished upgrade leaves it,
  and no other node suits {{pod|the pod}}.{{others|}}
when:
  all:
    - text: node(s) were unschedulable
      with: (?P<verdict>.+)
      without: (?&node-is-full)|(?&node-is-unwell)|(?&node-has-no-volume)|(?&autoscaler-simulation)
    - use: look-at-the-pod
    - any:
        - all:
            - use: cordoned-node-suits-the-pod
            - unless:
                - object: PersistentVolume
                  as: v
                  same: related
                  where: has(v.spec.nodeAffinity.required) && !meetsATerm(v.spec.nodeAffinity.required.nodeSelectorTerms, cordoned)
        - all:
            - expr: "!verdict.matches('(?&node-is-not-selected)|(?&node-came-close)')"
            - unless:
                - object: Node
                  as: worker
                  where: verdict.contains('taint') && !isControlPlane(worker)
            - maybe:
                object: Node
                as: cordoned
                where: cordoned.spec.unschedulable == true
                quote: 'unschedulable: true'
    - let:
        others: >-
          verdict.matches('(?&volume-is-elsewhere)') ? ' Its volume cannot be used on the others.'
          : verdict.matches('(?&other-pods-rule-node-out)') ? ' Its affinity or spread rules exclude the others.'
          : verdict.matches('(?&node-is-not-selected)') ? ' Its node selector or affinity excludes the others.'
          : verdict.contains('taint') ? ' The others are cordoned or tainted.'
          : verdict.contains('0/1 nodes') ? '' : ' Every node is cordoned.'
confirm:
  - summary: See which nodes show SchedulingDisabled.
    command: kubectl get nodes
cleared_by:
  use: whole-scheduler-verdict
  without: were unschedulable
explains:
  - pod-unschedulable
  - volume-node-affinity-conflict
  - pod-affinity-unsatisfiable
  - pod-anti-affinity-unsatisfiable
  - topology-spread-unsatisfiable
impact: true
remediations:
  - summary: Once its maintenance is over, uncordon the node.
    command: 'kubectl uncordon {{cordoned|<node>}}'
    risk: safe
    url: https://kubernetes.io/docs/tasks/administer-cluster/safely-drain-node/
verify: pods-are-ready
examples:
  match:
    - 'Warning  FailedScheduling  40s  default-scheduler  0/1 nodes are available: 1 node(s) were unschedulable.'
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
  no_match:
    - 'Warning  FailedScheduling  40s  default-scheduler  0/3 nodes are available: 1 node(s) were unschedulable, 2 Insufficient cpu.'
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop}
      spec: {containers: [{name: api}]}
      status:
        phase: Pending
        conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: "0/2 nodes are available: 1 node(s) didn't match pod anti-affinity rules, 1 node(s) were unschedulable."}]
      ---
      apiVersion: v1
      kind: Node
      metadata: {name: n0, labels: {node-role.kubernetes.io/control-plane: ''}}
      spec: {unschedulable: true}
      ---
      apiVersion: v1
      kind: Node
      metadata: {name: n1, labels: {disk: hdd}}
      spec: {}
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
      metadata: {name: n1, labels: {disk: hdd}}
      spec: {unschedulable: true}
      ---
      apiVersion: v1
      kind: Node
      metadata: {name: n2, labels: {disk: hdd}}
      spec: {}
