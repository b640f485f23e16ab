id: node-insufficient-cpu
kind: cause
confidence: confirmed
title: 'Pods stay Pending: no node that they can use has enough unreserved CPU'
cause: >-
  The CPU requests of {{pod|the pod}} ({{requests|not shown}}) exceed what is left on every node that it may use, so it stays
  Pending with "Insufficient cpu". The scheduler adds up requests, not real use, so an idle node can be full.{{beyond|}}{{elsewhere}}{{also|}}
when:
  all:
    - text: Insufficient cpu
      with: (?P<verdict>.+)
    - expr: nodesShortOfCpu(verdict) >= nodesShortOfMemory(verdict) && !podLimitWeighsMost(verdict)
    - let:
        also: "verdict.contains('Insufficient memory') ? ' Memory is insufficient too.' : ''"
    - let:
        elsewhere: aboutNodesWithRoom(verdict)
    - maybe:
        all:
          - object: Pod
            as: p
            same: subject
          - let:
              resource: "'cpu'"
              requests: requestsOf(p, resource)
          - maybe:
              all:
                - use: request-exceeds-every-node
                - let:
                    beyond: "' Not even an empty node would do: the largest offers ' + largest.status.allocatable.cpu + '.'"
cleared_by:
  use: whole-scheduler-verdict
  without: Insufficient cpu
explains: [pod-unschedulable]
impact: true
fill:
  - use: find-who-manages-it
  - let:
      resource: "'cpu'"
  - use: find-the-largest-request
remediations:
  - use: lower-the-request
  - use: lower-the-request-in-awx
  - use: replace-the-stuck-pod
  - summary: If the pod needs what it requests, add a node, give one more CPUs, or lower the requests of its neighbours.
    risk: safe
    url: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
verify: pods-are-ready
examples:
  match:
    - 'Warning  FailedScheduling  40s  default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }, 2 Insufficient cpu.'
  no_match:
    - 'Warning  FailedScheduling  40s  default-scheduler  0/3 nodes are available: 3 Insufficient memory.'
    - |
      Warning  FailedScheduling  40s  default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 3 Insufficient memory.
    - |
      Warning  FailedScheduling  40s  default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 3 Too many pods.
