id: coredns-config-invalid
kind: cause
severity: critical
confidence: confirmed
title: CoreDNS cannot load its Corefile
cause: >-
  The Corefile has a syntax error or a directive that this version lacks, such as proxy, which forward replaced. "no nameservers
  found" means that the node's resolv.conf gives it no server to forward to. A CoreDNS that starts with it exits. One that logs
  "reload failed" goes on with its old configuration, until it is restarted.
when:
  regex:
    - 'Corefile:\d+ - (?:Error during parsing|Syntax error)'
    - 'plugin/forward: no nameservers found'
explains: [crash-loop, cluster-dns-down]
fill:
  - use: where-cluster-dns-runs
remediations:
  - summary: >-
      Correct the line that the message names. Running pods with the reload plugin take it within two minutes, and crashed ones
      at their next start. Do not restart pods that still work. K3s and RKE2 write this ConfigMap again, so there change
      coredns-custom or the chart's values. On OpenShift change dns.operator/default, and for NodeLocal DNS its own ConfigMap.
    command: kubectl -n kube-system edit configmap coredns
    risk: disruptive
    url: https://coredns.io/plugins/forward/
  - summary: If no name servers were found, add one to the resolv.conf that the node's kubelet uses, and recreate the DNS pods.
    command: kubectl -n kube-system delete pods -l k8s-app=kube-dns
    risk: disruptive
verify:
  - summary: The DNS pods are ready, and their logs end in a start or in "Reloading complete", and not in the error.
    command: kubectl -n {{dns_namespace}} get pods -l {{dns_label}}; kubectl -n {{dns_namespace}} logs -l {{dns_label}}
    otherwise: Give that log and the Corefile to awx-rca or to whoever helps you.
examples:
  match:
    - '/etc/coredns/Corefile:11 - Error during parsing: Unknown directive ''proxy'''
    - 'plugin/forward: no nameservers found'
  no_match:
    - '[INFO] Reloading complete'
