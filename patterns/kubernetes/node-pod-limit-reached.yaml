id: node-pod-limit-reached
kind: cause
confidence: confirmed
title: 'Pods stay Pending: the nodes that they can use already run as many pods as they may'
cause: >-
  Each kubelet accepts at most maxPods pods: 110 by default, and often far fewer on EKS or AKS. The eligible nodes are at that
  limit ("Too many pods"), or short of what else the message names. An EKS Fargate node holds one pod, so a pod that no Fargate
  profile selects gets this message too.
when:
  all:
    - regex:
        - '\d Too many pods'
        - '\d Insufficient pods'
      with: (?P<verdict>.+)
      without: (?&autoscaler-simulation)
    - expr: podLimitWeighsMost(verdict)
cleared_by:
  use: whole-scheduler-verdict
  without: Too many pods|Insufficient pods
explains: [pod-unschedulable]
impact: true
remediations:
  - summary: On Fargate, add a profile that selects the pod, and create the pod again.
    risk: disruptive
    when:
      expr: "verdict.contains('compute-type: fargate')"
    if: the nodes are Fargate nodes
  - summary: >-
      Add a node, or scale down what is not needed; finished pods do not count. The pod of a DaemonSet needs a place on its own
      node, so move another pod off that one.
    risk: safe
    url: https://kubernetes.io/docs/setup/best-practices/cluster-large/
  - summary: >-
      To fit more on a node, raise maxPods in the kubelet configuration and restart the kubelet, but only as far as the node has
      pod addresses: a /24 holds about 250, and on EKS the instance type sets the number. AKS and GKE need a new node pool for that.
    risk: disruptive
    url: https://kubernetes.io/docs/reference/command-line-tools-reference/kubelet/
verify: pods-are-ready
examples:
  match:
    - 'Warning  FailedScheduling  40s  default-scheduler  0/2 nodes are available: 2 Too many pods.'
    - 'Warning  FailedScheduling  40s  default-scheduler  0/2 nodes are available: 2 Insufficient pods.'
    - |
      Warning  FailedScheduling  40s  default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 3 Too many pods.
  no_match:
    - 'Warning  FailedScheduling  40s  default-scheduler  0/2 nodes are available: 2 Insufficient cpu.'
    - |
      Warning  FailedScheduling  40s  default-scheduler  0/3 nodes are available: 1 Too many pods, 3 Insufficient cpu.
