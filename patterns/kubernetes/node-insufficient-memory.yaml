id: node-insufficient-memory
kind: cause
confidence: confirmed
title: 'Pods stay Pending: no node that they can use has enough unreserved memory'
cause: >-
  The memory requests of {{pod|the pod}} ({{requests|not shown}}) exceed what is left on every node that it may use, so it
  stays Pending with "Insufficient memory". The scheduler adds up requests, not real use. A limit with no request counts as the
  request.{{beyond|}}{{elsewhere}}
when:
  all:
    - text: Insufficient memory
      with: '(?P<verdict>.*(?:nodes are available|FailedScheduling|Unschedulable|fit (?:in|on) any node|\d+ Insufficient).*)'
    - expr: "!verdict.contains('Insufficient cpu') || nodesShortOfMemory(verdict) > nodesShortOfCpu(verdict)"
    - expr: '!podLimitWeighsMost(verdict)'
    - let:
        elsewhere: aboutNodesWithRoom(verdict)
    - maybe:
        all:
          - object: Pod
            as: p
            same: subject
          - let:
              resource: "'memory'"
              requests: requestsOf(p, resource)
          - maybe:
              all:
                - use: request-exceeds-every-node
                - let:
                    beyond: "' Not even an empty node would do: the largest offers ' + string(int(quantity(largest.status.allocatable.memory) / 1048576.0)) + 'Mi' + '.'"
cleared_by:
  use: whole-scheduler-verdict
  without: Insufficient memory
explains: [pod-unschedulable]
impact: true
fill:
  - use: find-who-manages-it
  - let:
      resource: "'memory'"
  - use: find-the-largest-request
remediations:
  - use: lower-the-request
  - use: lower-the-request-in-awx
  - use: replace-the-stuck-pod
  - summary: If the pod needs what it requests, add a node, give one more memory, or lower the requests of its neighbours.
    risk: safe
    url: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
verify: pods-are-ready
examples:
  match:
    - 'Warning  FailedScheduling  40s  default-scheduler  0/3 nodes are available: 3 Insufficient memory.'
    - |
      Warning  FailedScheduling  40s  default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 3 Insufficient memory.
  no_match:
    - 'java: Insufficient memory for the heap'
    - |
      Warning  FailedScheduling  40s  default-scheduler  0/3 nodes are available: 1 Insufficient memory, 3 Too many pods.
