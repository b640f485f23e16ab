id: node-insufficient-ephemeral-storage
kind: cause
confidence: confirmed
title: 'Pods stay Pending: no node has enough unreserved ephemeral storage'
cause: >-
  The ephemeral-storage request of {{pod|the pod}} ({{requests|not shown}}) exceeds what the disk of the kubelet has left to
  allocate on any node that it may use.
when:
  all:
    - text: Insufficient ephemeral-storage
      with: (?P<verdict>.+)
    - expr: >-
        [nodesShortOfCpu(verdict), nodesShortOfMemory(verdict)]
        .all(n, n <= default(int(verdict.find('([0-9]+) Insufficient ephemeral-storage')), n))
    - maybe:
        all:
          - object: Pod
            as: p
            same: subject
          - let:
              requests: p.spec.containers.filter(c, has(c.resources.requests) && 'ephemeral-storage' in c.resources.requests).map(c, string(c.resources.requests['ephemeral-storage'])).join(' + ')
          - expr: requests != ''
cleared_by:
  use: whole-scheduler-verdict
  without: ephemeral-storage
explains: [pod-unschedulable]
impact: true
fill:
  - use: find-who-manages-it
  - let:
      resource: "'ephemeral-storage'"
  - use: find-the-largest-request
remediations:
  - use: lower-the-request
  - use: lower-the-request-in-awx
  - use: replace-the-stuck-pod
  - summary: If the pod needs that much, move its data to a PersistentVolumeClaim, or enlarge the disk of the nodes.
    risk: safe
    url: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
verify: pods-are-ready
examples:
  match:
    - 'Warning  FailedScheduling  40s  default-scheduler  0/2 nodes are available: 2 Insufficient ephemeral-storage.'
  no_match:
    - 'Warning  FailedScheduling  40s  default-scheduler  0/2 nodes are available: 2 Insufficient cpu.'
    - |
      Warning  FailedScheduling  40s  default-scheduler  0/3 nodes are available: 1 Insufficient ephemeral-storage, 3 Insufficient cpu.
