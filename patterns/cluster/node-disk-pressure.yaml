id: node-disk-pressure
kind: cause
severity: critical
confidence: likely
title: The node {{node|in this report}} ran short of disk space, which makes the kubelet evict pods (DiskPressure)
cause: >-
  Free space or inodes on the node's root or image filesystem (ephemeral storage) fell below the kubelet's eviction threshold.
  The kubelet deletes images, evicts pods and taints the node until space is free. Images, container logs, emptyDir and
  local-path volumes all share that disk. An evicted pod stays listed after the pressure has passed.
when:
  any:
    - object: Node
      as: host
      where: hasCondition(host, 'DiskPressure', 'True')
      quote: DiskPressure=True
    - regex:
        - 'The node was low on resource: \[?(?:ephemeral-storage|inodes|nodefs|imagefs|DiskPressure)'
        - 'The node had condition: \[[\w ]*DiskPressure'
        - 'node\.kubernetes\.io/disk-pressure: ?\}'
        - 'Attempting to reclaim (?:ephemeral-storage|inodes)'
        - 'must evict pod\(s\) to reclaim.*(?:ephemeral-storage|inodes)'
        - 'status is now: NodeHasDiskPressure'
confirm:
  - summary: On the node, find what fills the disk.
    command: df -h; df -i; sudo du -xh -d3 /var | sort -h | tail -20
cleared_by:
  object: Node
  as: current
  same: subject
  where: hasCondition(current, 'DiskPressure', 'False')
explains:
  - pod-evicted
  - pod-unschedulable
  - pod-not-ready
  - container-failed
  - node-image-cleanup-failed
  - awx-job-pod-not-started
scope: node
remediations:
  - use: node-free-disk-space
  - use: node-prune-images
verify: node-has-no-pressure
examples:
  match:
    - 'Warning  Evicted  2m  kubelet  The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi, available: 1500Mi.'
    - '0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/disk-pressure: }.'
    - 'Warning  Evicted  2m  kubelet  The node had condition: [DiskPressure].'
    - 'Warning  EvictionThresholdMet  2m  kubelet  Attempting to reclaim ephemeral-storage'
    - '"Eviction manager: must evict pod(s) to reclaim" resourceName="ephemeral-storage"'
    - 'Normal  NodeHasDiskPressure  2m  kubelet  Node worker2 status is now: NodeHasDiskPressure'
  no_match:
    - 'Normal  NodeHasNoDiskPressure  2m  kubelet  Node worker2 status is now: NodeHasNoDiskPressure'
