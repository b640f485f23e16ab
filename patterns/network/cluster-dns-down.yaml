id: cluster-dns-down
kind: cause
severity: critical
confidence: likely
title: 'Cluster DNS is down: no CoreDNS pod is ready, so names do not resolve'
cause: >-
  Pods resolve every name, of Services and of outside hosts alike, through CoreDNS. It has no ready replica, so database
  hosts, Git servers and everything else fail to resolve. Its own log or events say why.
when:
  all:
    - object: Deployment
      as: dns
      where: >-
        isClusterDns(dns) && default(has(dns.status), true) && !(default(dns.status.readyReplicas, 0) > 0)
      quote: no replica is ready
    # A cluster that moved from kube-dns to CoreDNS may keep the old one, scaled to zero.
    - unless:
        - object: [Deployment, DaemonSet]
          as: other
          same: cluster
          where: isClusterDns(other) && (default(other.status.readyReplicas, 0) > 0 || default(other.status.numberReady, 0) > 0)
    - regex: ['Temporary failure in name resolution', 'Name or service not known', 'Could not resolve host', 'dial tcp: lookup ']
      without: (?&sudo-warns-of-its-host)
      same: cluster
confirm:
  - summary: Read why the DNS pods are not ready, and add that to the input.
    command: kubectl -n kube-system describe pods -l k8s-app=kube-dns; kubectl -n kube-system logs -l k8s-app=kube-dns
explains:
  - dns-lookup-failed
  - cluster-dns-unreachable
  - postgres-host-not-resolvable
  - awx-project-git-dns-failure
  - workload-unavailable
scope: cluster
fill:
  - use: where-cluster-dns-runs
remediations:
  - summary: Start the DNS pods again.
    command: kubectl -n kube-system scale deployment {{dns}} --replicas=2
    risk: safe
    when: {expr: dns.spec.replicas == 0}
    if: the Deployment is scaled to zero
  - summary: Mend what the events or the log of the DNS pods name. Their clients recover by themselves.
    risk: safe
    url: https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/
verify: cluster-dns-is-ready
examples:
  match:
    - |
      socket.gaierror: [Errno -3] Temporary failure in name resolution

      NAME      READY   UP-TO-DATE   AVAILABLE   AGE
      coredns   0/2     2            0           9d
    - |
      fatal: unable to access 'https://git.example.org/shop.git/': Could not resolve host: git.example.org

      NAME      READY   UP-TO-DATE   AVAILABLE   AGE
      coredns   0/2     2            0           9d
    - |
      socket.gaierror: [Errno -2] Name or service not known

      NAME      READY   UP-TO-DATE   AVAILABLE   AGE
      coredns   0/2     2            0           9d
    - |
      dial tcp: lookup queue.shop.svc: i/o timeout

      NAME      READY   UP-TO-DATE   AVAILABLE   AGE
      coredns   0/2     2            0           9d
  no_match:
    - |
      socket.gaierror: [Errno -3] Temporary failure in name resolution

      NAME      READY   UP-TO-DATE   AVAILABLE   AGE
      coredns   2/2     2            2           9d
    - |
      socket.gaierror: [Errno -2] Name or service not known

      NAME       READY   UP-TO-DATE   AVAILABLE   AGE
      coredns    2/2     2            2           9d
      kube-dns   0/0     0            0           90d
    - |
      socket.gaierror: [Errno -2] Name or service not known

      NAMESPACE   NAME      READY   UP-TO-DATE   AVAILABLE   AGE
      zones       coredns   0/1     1            0           9d
    - |
      socket.gaierror: [Errno -2] Name or service not known

      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: coredns, namespace: kube-system}
      spec: {replicas: 2}
