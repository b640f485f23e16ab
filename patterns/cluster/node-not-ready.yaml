id: node-not-ready
kind: cause
severity: critical
confidence: likely
title: 'The node {{node|in this report}} is NotReady: its kubelet has stopped reporting or is unhealthy'
cause: >-
  The control plane has no healthy status from the node's kubelet. The machine is down, out of memory or cut off, or the
  kubelet or container runtime has stopped. Its pods are marked not ready and are evicted after about five minutes, and
  nothing new is scheduled there.
when:
  any:
    - object: Node
      as: host
      each: {condition: host.status.conditions}
      where: condition.type == 'Ready' && condition.status != 'True'
      quote: 'Ready={{condition.status}} {{condition.reason|NotReady}}: {{condition.message|no message was collected}}'
    - text: Kubelet stopped posting node status
      without: 'Degraded|OperatorStatusChanged'
    - all:
        - regex: 'taint \{node\.kubernetes\.io/(?:not-ready|unreachable): ?\}'
          with: nodes are available
          without: 'Insufficient |volume|Degraded|OperatorStatusChanged'
        # The Nodes, where shown, say more than an event that may be old.
        - unless:
            - object: Node
              as: shown
              where: shown.status.conditions.exists(c, c.type == 'Ready')
confirm:
  - summary: Read the node's conditions, and add them to the input.
    command: kubectl describe node {{node}}
  - summary: On the node, read why the kubelet stopped, and add that to the input.
    command: sudo journalctl -n 200 -u kubelet -u 'k3s*' -u 'rke2-*' -u snap.microk8s.daemon-kubelite
explains: [pod-not-ready, pod-unschedulable, workload-unavailable, service-no-endpoints, probe-failed]
scope: node
remediations:
  - summary: >-
      If the machine is off or cannot reach the API server, start it or restore its network. Its pods come back by themselves.
    risk: safe
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubeNodeNotReady.md
  - summary: >-
      If the machine is up, mend what its log names and restart the service. That is kubelet, k3s, k3s-agent, rke2-server,
      rke2-agent or snap.microk8s.daemon-kubelite.
    command: sudo systemctl restart <kubelet-service>
    risk: disruptive
    url: https://kubernetes.io/docs/concepts/architecture/nodes/
verify: node-is-ready
examples:
  match:
    - |
      NAME     STATUS     ROLES    AGE   VERSION
      worker2  NotReady   <none>   41d   v1.30.4
    - '0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/unreachable: }.'
    - 'Ready  Unknown  NodeStatusUnknown  Kubelet stopped posting node status.'
  no_match:
    - |
      NAME     STATUS   ROLES    AGE   VERSION
      worker2  Ready    <none>   41d   v1.30.4

      0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }.
    - |
      NAME     STATUS   ROLES    AGE   VERSION
      worker2  Ready    <none>   41d   v1.30.4
