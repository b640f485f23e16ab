id: node-volume-limit-reached
kind: cause
confidence: confirmed
title: 'Pods stay Pending: the nodes that would suit them cannot attach any more volumes'
cause: >-
  Each node can attach a fixed number of disks, set by its instance type and reported by the CSI driver. Every eligible node
  has reached that maximum volume count, or lacks what else the message names.
when:
  text: exceed max volume count
  without: (?&autoscaler-simulation)
confirm:
  - summary: See the limit that each node reports.
    command: kubectl describe csinodes
cleared_by:
  use: whole-scheduler-verdict
  without: max volume count
explains: [pod-unschedulable]
impact: true
remediations:
  - summary: Add a node in the zone of the volume, or use an instance type that takes more disks.
    risk: safe
    url: https://kubernetes.io/docs/concepts/storage/storage-limits/
verify: pods-are-ready
examples:
  match:
    - 'Warning  FailedScheduling  40s  default-scheduler  0/2 nodes are available: 2 node(s) exceed max volume count.'
  no_match:
    - 'Warning  FailedScheduling  40s  default-scheduler  0/2 nodes are available: 2 Too many pods.'
