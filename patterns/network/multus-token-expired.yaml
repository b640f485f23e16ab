id: multus-token-expired
kind: cause
severity: critical
confidence: likely
title: Multus is Unauthorized at the API server, so pods get no network
cause: >-
  The Multus CNI plugin uses a service account token that was copied into multus.kubeconfig on the node when its pod started.
  The token has expired or is no longer valid, and was not refreshed.
when:
  regex: 'error (?:getting|waiting for) pod: Unauthorized'
  with: (?i)multus
explains: [pod-sandbox-failed]
scope: node
remediations:
  - summary: >-
      Delete the Multus pod of that node. Its successor writes a new token. The fault returns when that one expires, unless
      Multus refreshes it. The thin plugin does so only in a current release, run with --multus-conf-file=auto and
      --cleanup-config-on-exit=true.
    command: kubectl -n <multus-namespace> delete pod <multus-pod-of-that-node>
    risk: disruptive
    url: https://github.com/k8snetworkplumbingwg/multus-cni/issues/852
verify: new-pods-get-a-network
examples:
  match:
    - 'Failed to create pod sandbox: Multus: [shop/cart-0]: error getting pod: Unauthorized'
  no_match:
    - Normal  AddedInterface  multus  Add eth0 [10.128.2.7/23]
