id: calico-token-expired
kind: cause
severity: critical
confidence: likely
title: Calico's CNI plugin is Unauthorized at the API server, so pods cannot be created or deleted
cause: >-
  The plugin uses a service account token that calico-node writes to /etc/cni/net.d/calico-kubeconfig. The token has expired
  or was invalidated, for example by a clock jump or a reinstall, and was not refreshed. If Calico was removed, its CNI
  configuration is still on the node.
when:
  text: 'error getting ClusterInformation: connection is unauthorized: Unauthorized'
explains: [pod-sandbox-failed]
scope: node
remediations:
  - summary: >-
      Restart calico-node, which writes a new token. Its namespace is calico-system or kube-system. With Canal, as on RKE2, the
      label is k8s-app=canal. Upgrade Calico if this returns.
    command: kubectl delete pods -A -l k8s-app=calico-node --field-selector spec.nodeName={{node}}
    risk: disruptive
    url: https://github.com/projectcalico/calico/issues/5712
  - summary: >-
      Only if Calico was replaced by another add-on, move its file out of the CNI directory on each node.
    risk: disruptive
    command: sudo mv /etc/cni/net.d/10-calico.conflist /root/
verify: new-pods-get-a-network
examples:
  match:
    - 'plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized'
  no_match:
    - 'Calico CNI using IPs: [10.244.2.7/32]'
