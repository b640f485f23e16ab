id: calico-bgp-not-established
kind: cause
severity: error
confidence: likely
title: calico-node cannot establish BGP with its peers
cause: >-
  Calico picked the wrong interface for the node's address, which is common with several NICs or bridges, or a firewall
  blocks TCP port 179, or those nodes are down. If it lasts, pods cannot reach those on the other nodes. In its first 30 seconds
  calico-node reports this until every peer is up, which is normal if it then turns ready.
when:
  text: 'BIRD is not ready: BGP not established'
confirm:
  - summary: See whether calico-node is still unready, and whether the addresses in the message are those of Ready nodes.
    command: kubectl get pods -A -l k8s-app=calico-node -o wide; kubectl get nodes -o wide
explains: [probe-failed, pod-not-ready]
remediations:
  - summary: >-
      If the addresses in the message are those of running nodes, open TCP 179 between all nodes. This does it for firewalld.
    command: >-
      sudo firewall-cmd --permanent --add-rich-rule='rule family=ipv4 source address=<node-cidr> port port=179 protocol=tcp
      accept' && sudo firewall-cmd --reload
    risk: disruptive
  - summary: >-
      If an address is that of a node that is down, start it. If it is a router's, compare its address and AS number with the
      BGPPeer.
    risk: safe
  - use: calico-operator-uses-node-address
  - use: calico-manifest-names-interface
verify: calico-node-is-ready
examples:
  match:
    - 'Readiness probe failed: calico/node is not ready: BIRD is not ready: BGP not established with 192.0.2.11'
  no_match:
    - 'Number of node(s) with BGP peering established = 2'
