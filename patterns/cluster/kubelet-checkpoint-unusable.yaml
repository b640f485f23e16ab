id: kubelet-checkpoint-unusable
kind: cause
severity: critical
confidence: likely
title: 'The kubelet does not start: its saved state file is stale or corrupt'
cause: >-
  The kubelet keeps CPU, memory and pod allocations in checkpoint files under /var/lib/kubelet, such as cpu_manager_state. One
  was written under another manager policy, or was damaged, and the kubelet exits until it is removed.
when:
  regex:
    - could not restore state from checkpoint
    - '[Pp]lease drain this node and delete .*(?:checkpoint|state) file'
  # The same words wrap a failure to read or write the file.
  without: no space left on device|read-only file system|permission denied|disk quota exceeded|input/output error
explains: [node-not-ready, api-server-not-running, api-server-unreachable]
scope: node
fill:
  - regex: 'checkpoint file "(?P<file>/[^"\s]+)" before restarting'
remediations:
  - summary: >-
      If the policy was changed by mistake, change it back instead. If the node still runs pods, drain it first, since their CPU
      and memory assignments are forgotten. Move the file away and restart the kubelet, or the K3s or RKE2 service that holds
      it.
    command: sudo mv {{file|<file-in-the-message>}} /root/ && sudo systemctl restart <kubelet-service>
    risk: disruptive
    url: https://github.com/kubernetes/kubernetes/issues/79603
verify: node-is-ready
examples:
  match:
    - 'start cpu manager error: could not restore state from checkpoint: configured policy "static" differs from state checkpoint policy "none"'
    - 'Please drain this node and delete the CPU manager checkpoint file "/var/lib/kubelet/cpu_manager_state" before restarting Kubelet.'
  no_match:
    - '"Updated default CPUSet" cpuSet="0-3"'
    - 'could not restore state from checkpoint: write /var/lib/kubelet/.4411: no space left on device, please drain this node and delete the CPU manager checkpoint file "/var/lib/kubelet/cpu_manager_state" before restarting Kubelet'
