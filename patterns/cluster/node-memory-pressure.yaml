id: node-memory-pressure
kind: cause
severity: critical
confidence: likely
title: The node {{node|in this report}} ran short of memory, which makes the kubelet evict pods (MemoryPressure)
cause: >-
  Available memory on the node fell below the kubelet's eviction threshold. Pods that use more than they request are evicted
  first, and the node is tainted. Memory requests that are missing or too low let the scheduler put more on the node than it can
  hold. An evicted pod stays listed after the pressure has passed.
when:
  any:
    - object: Node
      as: host
      where: hasCondition(host, 'MemoryPressure', 'True')
      quote: MemoryPressure=True
    - regex:
        - 'The node was low on resource: \[?(?:memory|MemoryPressure)'
        - 'The node had condition: \[[\w ]*MemoryPressure'
        - 'node\.kubernetes\.io/memory-pressure: ?\}'
        - 'Attempting to reclaim memory'
        - 'must evict pod\(s\) to reclaim.*memory'
        - 'status is now: NodeHasInsufficientMemory'
confirm:
  - summary: Find the largest users. The evicted pod need not be one.
    command: kubectl top pods -A --containers --sort-by=memory
cleared_by:
  object: Node
  as: current
  same: subject
  where: hasCondition(current, 'MemoryPressure', 'False')
explains: [pod-evicted, pod-unschedulable, pod-not-ready, container-failed]
scope: node
remediations:
  - use: node-size-the-largest-pods
verify: node-has-no-pressure
examples:
  match:
    - 'Warning  Evicted  2m  kubelet  The node was low on resource: memory. Container web was using 3Gi, which exceeds its request of 128Mi.'
    - 'Warning  Evicted  2m  kubelet  The node had condition: [MemoryPressure].'
    - '0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/memory-pressure: }.'
    - 'Warning  EvictionThresholdMet  2m  kubelet  Attempting to reclaim memory'
    - '"Eviction manager: must evict pod(s) to reclaim" resourceName="memory"'
    - 'Normal  NodeHasInsufficientMemory  2m  kubelet  Node worker2 status is now: NodeHasInsufficientMemory'
  no_match:
    - 'Normal  NodeHasSufficientMemory  2m  kubelet  Node worker2 status is now: NodeHasSufficientMemory'
