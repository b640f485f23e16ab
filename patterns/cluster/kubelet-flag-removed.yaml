id: kubelet-flag-removed
kind: cause
severity: critical
confidence: confirmed
title: The kubelet exits on the flag {{flag}}, which this version does not have
cause: >-
  The kubelet's start-up arguments hold a flag that is misspelt, or was removed in this version, such as --network-plugin or
  --container-runtime. Some settings exist only in its configuration file. The arguments come from
  /var/lib/kubelet/kubeadm-flags.env, a systemd drop-in, kubelet-arg on K3s and RKE2, or args/kubelet on MicroK8s.
when:
  regex: 'failed to parse kubelet flag: unknown flag: (?P<flag>--(?P<flag_name>[\w-]+))'
confirm:
  - summary: On the node, find the file that sets the flag.
    command: >-
      sudo grep -rsl -e '{{flag_name}}' /var/lib/kubelet/kubeadm-flags.env /etc/default/kubelet /etc/sysconfig/kubelet
      /etc/systemd/system /usr/lib/systemd/system/kubelet.service.d /etc/kubernetes /etc/rancher /var/snap/microk8s/current/args
explains: [node-not-ready, api-server-not-running]
remediations:
  - summary: >-
      Correct {{flag}}, or remove it and its value, in the file that sets it, and restart the kubelet, or the K3s or RKE2
      service that holds it (on MicroK8s, snap.microk8s.daemon-kubelite). Keep flags whose names only begin the same.
    command: sudoedit <that-file> && sudo systemctl daemon-reload && sudo systemctl restart <kubelet-service>
    risk: disruptive
    url: https://kubernetes.io/docs/reference/command-line-tools-reference/kubelet/
  - summary: >-
      If the node ran its pods with Docker, the kubelet can no longer do so by itself since 1.24. Set up containerd or
      cri-dockerd, and name its socket in --container-runtime-endpoint.
    risk: disruptive
    url: https://kubernetes.io/docs/setup/production-environment/container-runtimes/
    if: the flag is one of dockershim, such as --network-plugin
    when: {expr: "flag_name.matches('^(?:network-plugin|cni-|docker-|image-pull-progress|container-runtime$)')"}
verify: node-is-ready
examples:
  match:
    - 'kubelet[812]: "command failed" err="failed to parse kubelet flag: unknown flag: --network-plugin"'
  no_match:
    - 'kubelet[812]: Flag --cgroup-driver has been deprecated, This parameter should be set via the config file'
