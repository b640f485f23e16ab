id: kubelet-swap-enabled
kind: cause
severity: critical
confidence: confirmed
title: The kubelet refuses to start because swap is on
cause: >-
  By default the kubelet exits if the node has active swap. It often appears after a reboot, when swap was turned off by hand
  but left in /etc/fstab, or is set up by zram.
when:
  regex: 'unning with swap on is not supported'
  without: '\[WARNING'
explains: [node-not-ready, api-server-not-running]
remediations:
  - summary: >-
      If the node has enough free memory to take back what is swapped out, turn swap off, now and in /etc/fstab. Swap on zram
      must be turned off in its own service.
    command: >-
      sudo swapoff -a && sudo sed -i.bak -E 's/^([^#[:space:]]+[[:space:]]+[^[:space:]]+[[:space:]]+swap[[:space:]])/#\1/'
      /etc/fstab && sudo systemctl restart kubelet
    risk: disruptive
    url: https://github.com/kubernetes/kubernetes/issues/50373
  - summary: >-
      To keep swap, or on a node in a container, which sees its host's, set failSwapOn to false in the kubelet's configuration and
      restart it. kubeadm writes that file anew, so set it in kubeadm's configuration or the kubelet-config ConfigMap too. If
      kubeadm itself refused, pass --ignore-preflight-errors=Swap.
    risk: disruptive
verify: node-is-ready
examples:
  match:
    - 'kubelet[812]: "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap"'
  no_match:
    - 'kubelet[812]: "Swap is on" /proc/swaps contents="/swapfile"'
