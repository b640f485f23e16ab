id: cni-not-initialized
kind: cause
severity: critical
confidence: likely
title: The node has no working CNI network plugin, so it is NotReady and pods get no network
cause: >-
  The container runtime finds no usable CNI configuration in its directory, by default /etc/cni/net.d. No pod network add-on
  (Calico, Flannel, Cilium) was installed, or its pod on this node is failing or has not started yet. The node stays NotReady,
  and CoreDNS and other pods stay Pending. For a minute or so after a node starts, this is normal.
when:
  regex:
    - 'cni (?:plugin not initialized|config uninitialized)'
    - 'No CNI configuration file in'
    - 'reason:NetworkPluginNotReady'
  without: 'Degraded|OperatorStatusChanged|failed to load cni during init|failed to reload cni configuration|[Kk]ubenet does not have'
confirm:
  - summary: See whether the cluster has a network add-on, and add the log of its pod on this node to the input.
    command: kubectl get pods -A -o wide | grep -E 'calico|flannel|cilium|canal|weave|aws-node|ovn|sdn|multus|kindnet'
cleared_by:
  any:
    - object: Node
      as: current
      same: related
      where: isReady(current)
    - text: ['status is now: NodeReady', just became ready]
      same: related
    - text: [Started container, Container started, Created container]
      same: subject
      with: 'Normal (?:Started|Created)'
explains: [node-not-ready, pod-sandbox-failed, pod-unschedulable, cluster-dns-down]
scope: node
remediations:
  - summary: >-
      If the cluster has a network add-on, mend what the events or log of its pod on this node name. Do not install a second
      one.
    risk: safe
    url: https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/
  - summary: >-
      If the cluster has none, as after kubeadm init or with flannel-backend or cni set to none, install one whose pod range is
      the cluster's. K3s's own Flannel has no pod: it logs in K3s's journal.
    command: kubectl apply -f <manifest-of-the-add-on>
    risk: disruptive
  - summary: >-
      If the runtime's directory does hold a valid configuration, restart the runtime on the node so that it reads it. K3s, RKE2
      and MicroK8s run their own, so there restart their service instead.
    command: sudo systemctl restart <containerd-or-crio>
    risk: disruptive
    url: https://github.com/kubernetes/minikube/issues/14924
verify: node-is-ready
examples:
  match:
    - |
      $ kubectl -n shop get events
      LAST SEEN   TYPE      REASON               OBJECT                          MESSAGE
      10m         Warning   KubeletNotReady      node/n1                         container runtime network not ready: cni plugin not initialized
      2m          Normal    NodeReady            node/n2                         Node status is now: NodeReady
    - 'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized'
    - 'Network plugin returns error: No CNI configuration file in /etc/kubernetes/cni/net.d/. Has your network provider started?'
  no_match:
    - 'Ready  True  KubeletReady  kubelet is posting ready status'
    - 'NetworkReady=false reason:NetworkPluginNotReady message:docker: network plugin is not ready: kubenet does not have netConfig. This is most likely due to lack of PodCIDR'
