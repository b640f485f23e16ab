id: flannel-not-running
kind: cause
severity: critical
confidence: likely
title: Flannel is not running on the node, so pods get no network (subnet.env is missing)
cause: >-
  The flannel CNI plugin reads /run/flannel/subnet.env, which the flannel daemon writes at every start. Its pod on this node
  is crashing or has not started, or Flannel was removed and left its CNI configuration behind. Writing the file by hand lasts
  only until the next reboot. For a minute or so after a node starts, this is normal.
when:
  regex: '/run/flannel/subnet\.env: no such file or directory'
confirm:
  - summary: >-
      Read the flannel pod's log, and add it to the input. Older manifests put it in kube-system, and K3s logs it in its own
      journal.
    command: kubectl -n kube-flannel logs -l app=flannel --tail=30
explains: [pod-sandbox-failed]
scope: node
remediations:
  - summary: >-
      If Flannel is the cluster's network, mend what its log names, such as a missing pod CIDR or br_netfilter module. K3s and
      MicroK8s run it without a pod, in the services k3s or k3s-agent and snap.microk8s.daemon-flanneld, so install no second
      one there. Elsewhere, if its DaemonSet is gone, install it again with the cluster's pod range.
    risk: disruptive
    url: https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
  - summary: Only if Flannel was replaced by another add-on, move its file out of the CNI directory on each node.
    command: sudo mv /etc/cni/net.d/10-flannel.conflist /root/
    risk: disruptive
verify: new-pods-get-a-network
examples:
  match:
    - 'plugin type="flannel" failed (add): loadFlannelSubnetEnv failed: open /run/flannel/subnet.env: no such file or directory'
  no_match:
    - 'Wrote subnet file to /run/flannel/subnet.env'
