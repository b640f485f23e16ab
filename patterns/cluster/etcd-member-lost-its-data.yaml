id: etcd-member-lost-its-data
kind: cause
severity: error
confidence: likely
title: An etcd member starts as new, but the cluster already knows it
cause: >-
  The member has an empty data directory, so it tries to bootstrap, and its peers answer that it has joined before. Its data was
  deleted or is not on persistent storage, or --data-dir names another directory. If the data is gone, the member must be
  removed from the cluster and added again.
when:
  regex: member \w+ has already been bootstrapped
explains: [crash-loop]
fill:
  - use: names-of-k3s-or-rke2
remediations:
  - summary: >-
      If the member's data is on a disk or volume that is not mounted, or in another directory, mount it or correct --data-dir,
      and start the member again. Keep the data directory on persistent storage.
    risk: safe
    url: https://github.com/etcd-io/etcd/issues/2780
  - use: etcd-replace-the-member
  - use: etcd-rejoin-the-server
verify: etcd-is-healthy
examples:
  match:
    - 'discovery failed: member 1a2b3c4d has already been bootstrapped'
  no_match:
    - added member 1a2b to cluster 3c4d
