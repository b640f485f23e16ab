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
sure_if:
  object: Pod
  as: agent
  same: subject
  where: '!default(healthy(agent), true)'
confirm:
  - summary: See whether calico-node is still unready, and whether the addresses in the message are those of Ready nodes.
    command: kubectl get pods -A -l k8s-app=calico-node -o wide; kubectl get nodes -o wide
  - summary: The message names only the peers. See that Calico picked the right address for this node too.
    command: kubectl describe nodes | grep -E '^Name:|projectcalico.org/IPv4Address|InternalIP'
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
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: calico-node-x7k2p, namespace: kube-system}
      status: {phase: Running, conditions: [{type: Ready, status: 'False'}], containerStatuses: [{name: calico-node, ready: false, state: {running: {}}}]}
      ---
      apiVersion: v1
      kind: Event
      metadata: {name: calico-node-x7k2p.1, namespace: kube-system}
      involvedObject: {kind: Pod, name: calico-node-x7k2p, namespace: kube-system}
      type: Warning
      reason: Unhealthy
      message: 'Readiness probe failed: calico/node is not ready: BIRD is not ready: BGP not established with 192.0.2.11'
  no_match:
    - 'Number of node(s) with BGP peering established = 2'
