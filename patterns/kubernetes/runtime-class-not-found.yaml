id: runtime-class-not-found
kind: cause
confidence: confirmed
title: 'The runtime {{class}} that the pod asks for is not available'
cause: >-
  The pod sets runtimeClassName, but the RuntimeClass does not exist, or the container runtime of the node has no handler of
  that name.
when:
  regex:
    - 'pod rejected: RuntimeClass "(?P<class>[^"]+)" not found'
    - no runtime for "(?P<class>[^"]+)" is configured
    - 'failed to find runtime handler (?P<class>\S+) from runtime list'
confirm:
  - summary: See the classes and their handlers.
    command: kubectl get runtimeclass
explains: [pod-creation-refused, playbook-failed, reconcile-failed, pod-sandbox-failed]
impact: true
fill:
  - use: find-who-manages-it
  - all:
      - text: 'pod rejected: RuntimeClass'
        same: subject
      - use: forget-who-relayed-the-refusal
remediations:
  - summary: >-
      If the pod needs {{class}}, add what is missing: a RuntimeClass that names the handler, or the runtime itself and its
      handler in the configuration of containerd or CRI-O, which must then restart. If only some nodes have it, keep the pod on
      them with scheduling.nodeSelector of the class.
    risk: disruptive
    url: https://kubernetes.io/docs/concepts/containers/runtime-class/
  - summary: >-
      If the pod can do with the default runtime, take the class out. It loses what that runtime gives, such as a GPU, or the
      sandbox that shields the node from it.{{managed_note|}}
    command: kubectl -n {{namespace}} patch {{workload}} -p '{"spec":{"template":{"spec":{"runtimeClassName":null}}}}'
    risk: weakens-security
    undo: kubectl -n {{namespace}} rollout undo {{workload}}
  - use: replace-the-stuck-pod
verify: pods-are-ready
examples:
  match:
    - 'Warning  FailedCreate  40s  replicaset-controller  Error creating: pods "cart-6d5f-" is forbidden: pod rejected: RuntimeClass "gvisor" not found'
    - 'Warning  FailedCreatePodSandBox  40s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to get sandbox runtime: no runtime for "runsc" is configured'
    - 'Warning  FailedCreatePodSandBox  40s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to find runtime handler runsc from runtime list map[crun:0xc000412000]'
  no_match:
    - runtimeclass.node.k8s.io/gvisor created
