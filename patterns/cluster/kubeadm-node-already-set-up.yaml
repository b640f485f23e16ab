id: kubeadm-node-already-set-up
kind: cause
severity: error
confidence: likely
title: kubeadm finds files on this node, as from an earlier init or join
cause: >-
  The preflight check stops because manifests, a kubelet.conf or etcd data already exist. kubeadm was run here before, and
  either succeeded or left its state behind without a reset. A new disk mounted at /var/lib/etcd fails the check too, for its
  lost+found.
when:
  regex:
    - \[ERROR FileAvailable--etc-kubernetes
    - \[ERROR DirAvailable--
confirm:
  - summary: See whether the node already belongs to a working cluster.
    command: sudo kubectl --kubeconfig /etc/kubernetes/kubelet.conf get node <node-name>
explains: [control-plane-port-in-use]
remediations:
  - summary: >-
      If the node belongs to a cluster that you want, do not run init or join again. If that cluster is down, read the kubelet's
      log and repair it.
    risk: safe
    url: https://github.com/kubernetes/website/issues/31958
  - summary: >-
      If /var/lib/etcd holds nothing but an empty lost+found, remove that, and run kubeadm again.
    command: >-
      sudo rmdir /var/lib/etcd/lost+found
    risk: safe
    when: {text: DirAvailable--var-lib-etcd}
    if: the error names /var/lib/etcd
  - summary: >-
      Only if nothing on this node is worth keeping, reset it and run kubeadm again. This deletes its certificates and its etcd
      data, which on the only control-plane node is the whole cluster. On one of several, it can cost the others their quorum.
    command: sudo kubeadm reset
    risk: destructive
verify: node-is-ready
examples:
  match:
    - '[ERROR FileAvailable--etc-kubernetes-kubelet.conf]: /etc/kubernetes/kubelet.conf already exists'
    - '[ERROR DirAvailable--var-lib-etcd]: /var/lib/etcd is not empty'
  no_match:
    - '[WARNING FileExisting-crictl]: crictl not found in system path'
