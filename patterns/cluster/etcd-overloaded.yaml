id: etcd-overloaded
kind: cause
severity: warning
confidence: possible
title: 'etcd is overloaded: it misses heartbeats or takes seconds to answer'
cause: >-
  etcd warns that it cannot keep up. A slow or shared disk is the usual reason; a starved CPU or network latency between members
  does the same. Requests are also slow during a defragmentation, or while there is no leader. Now and then this is harmless,
  but if it lasts, API requests time out and controllers lose their leader leases.
when:
  regex:
    - 'etcdserver: server is likely overloaded'
    - failed to send out heartbeat on time
    - took too long \((?:[2-9]|\d\d+)\.\d+s\) to execute
    - (?:apply request took too long|slow fdatasync)","took":"(?:[2-9]|\d\d+)\.\d+s
confirm:
  - summary: See how often it happens. This reads the etcd of kubeadm or RKE2. K3s logs it in its own journal.
    command: kubectl -n kube-system logs -l component=etcd --tail=2000 | grep -cE 'slow fdatasync|took too long|heartbeat on time'
explains: [leader-election-lost]
explained_by: [etcd-slow, etcd-quorum-lost]
remediations:
  - use: etcd-move-to-a-fast-disk
verify:
  - summary: Over the next hours etcd's log shows these warnings rarely or never.
    otherwise: Measure the CPU load of the members and the network delay between them.
examples:
  match:
    - 'W | etcdserver: server is likely overloaded'
    - '{"level":"warn","msg":"apply request took too long","took":"6.31s","expected-duration":"100ms"}'
    - 'W | etcdserver: failed to send out heartbeat on time (exceeded the 100ms timeout for 412.5ms)'
    - 'W | etcdserver: read-only range request "key:\"/registry/health\" " with result "range_response_count:0 size:5" took too long (3.412s) to execute'
  no_match:
    - '{"level":"warn","msg":"apply request took too long","took":"112.4ms","expected-duration":"100ms"}'
    - 'warning: request queued for 4s, the server is likely overloaded'
