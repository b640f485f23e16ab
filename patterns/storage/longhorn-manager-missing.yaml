id: longhorn-manager-missing
kind: cause
title: 'Longhorn counts the node {{host|in this report}} as down: no manager pod is running on it'
cause: >-
  Longhorn needs a pod of its longhorn-manager DaemonSet on each node, and attaches no volume and places no replica on a node
  without one. Either the DaemonSet does not tolerate a taint of the node or does not select it (ManagerPodMissing), or its pod
  there is not ready (ManagerPodDown): it is failing or only restarting, or the whole node is down.
when:
  any:
    - object: Node.longhorn.io
      as: host
      each: {condition: host.status.conditions}
      where: condition.type == 'Ready' && condition.status != 'True' && condition.reason in ['ManagerPodMissing', 'ManagerPodDown']
      quote: 'Ready={{condition.status}} {{condition.reason}}: {{condition.message|no message was collected}}'
    - all:
        - regex:
            - 'node (?P<host>\S+) has no manager pod running on it'
            - 'Node (?P<host>\S+) is down: (?:the )?manager pod \S+ is not running'
        - unless:
            - object: Node.longhorn.io
              as: shown
              same: cluster
              where: shown.metadata.name == host
confirm:
  - summary: See whether the node has a manager pod. If it has, its events and log say why it is not running.
    command: 'kubectl -n {{host.metadata.namespace|longhorn-system}} get pods -l app=longhorn-manager -o wide'
  - summary: See the taints of the node.
    command: "kubectl get node {{host}} -o jsonpath='{.spec.taints}'"
remediations:
  - summary: >-
      If the node has no manager pod, let Longhorn tolerate its taint: in the chart's values longhornManager.tolerations, and
      defaultSettings.taintToleration for the pods that Longhorn starts itself. A node selector must include the node too. That
      setting takes effect only once all volumes are detached.
    risk: disruptive
    url: https://github.com/longhorn/website/blob/master/content/docs/1.12.0/advanced-resources/deploy/taint-toleration.md
  - summary: >-
      If the node itself is not Ready, bring it back. If only its manager pod is failing, repair what that pod's log reports.
    risk: safe
verify:
  - summary: Longhorn lists the node as ready.
    command: kubectl -n {{host.metadata.namespace|longhorn-system}} get nodes.longhorn.io {{host}}
    otherwise: Give the events and the log of that node's manager pod to awx-rca or to whoever helps you.
examples:
  match:
    - |
      apiVersion: longhorn.io/v1beta2
      kind: Node
      metadata: {name: n2, namespace: longhorn-system}
      status: {conditions: [{type: Ready, status: 'False', reason: ManagerPodDown}]}
    - |
      Manager pod is missing: node n2 has no manager pod running on it
    - 'Node n2 is down: the manager pod longhorn-manager-x7k2p is not running'
  no_match:
    - |
      apiVersion: longhorn.io/v1beta2
      kind: Node
      metadata: {name: n2, namespace: longhorn-system}
      status: {conditions: [{type: Ready, status: 'False', reason: KubernetesNodeGone}]}
