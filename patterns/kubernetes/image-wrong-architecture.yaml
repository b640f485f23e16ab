id: image-wrong-architecture
kind: cause
severity: critical
title: '{{image|The image}} is built for another {{differs|CPU architecture}} than the node{{or_else|}}'
cause: >-
  The node cannot run or find a build for its platform: typically an amd64-only image on arm64 (Raspberry Pi, Apple silicon,
  Graviton), or the reverse.{{other_reasons|}}
when:
  any:
    - all:
        - any:
            - regex:
                - 'exec (?:user process caused:? "?|\S+: )exec format error'
                - exec container process.*Exec format error
                - '\[dumb-init\] \S+: Exec format error'
                - 'exec \S+ failed: Exec format error'
              # The last is a line of an image build.
              without: 'fork/exec|(?&script-that-is-run)|^\s*(?:#\d+ )?\d+\.\d+ exec '
            - all:
                - text: 'cannot execute binary file: Exec format error'
                - any:
                    - expr: kind == 'Pod'
                    - use: kubelet-backs-off
        - let:
            or_else: "', or its program file is faulty'"
            other_reasons: >-
              ' If the platforms agree, the file is a script with no #! line, or a full disk or a power cut left it empty.'
    - all:
        - regex:
            - no match for platform in manifest
            - 'no matching manifest for (?P<windows>windows)?'
            - no image found in (?:manifest list|image index) for architecture
          with: '^(?:.*?pull image "(?P<image>[^"]+)")?'
          without: failed to solve|failed to resolve source metadata
        - let:
            differs: "windows != null ? 'system or Windows version' : 'CPU architecture or system'"
            other_reasons: "' A pull fails in the same way between Linux and Windows.'"
confirm:
  - summary: See the platform of each node.
    command: kubectl get nodes -L kubernetes.io/arch,kubernetes.io/os
  - summary: See the platforms of the image.
    command: docker manifest inspect --verbose {{image|<image>}} | grep -E '"(architecture|os)"'
explains: [crash-loop, image-pull-failed]
fill:
  - use: find-whether-docker-was-run-by-hand
  - use: find-who-manages-it
  - use: find-the-container-of-the-image
  - use: find-the-container
remediations:
  - summary: Find a tag of the image that is built for this platform, or build one.
    risk: safe
    url: https://github.com/ansible/awx/issues/13811
  - summary: Where Docker can emulate the architecture of the image, as Docker Desktop can, name that with --platform.
    risk: safe
    when:
      expr: by_hand != null && windows == null
    if: docker was run by hand
  - summary: Run the image that fits the node.{{managed_note|}}
    command: kubectl -n {{namespace}} set image {{workload}} {{container}}=<other-image>
    risk: disruptive
    when:
      expr: by_hand == null
    if: a pod runs it
  - summary: For a Linux image, where other nodes have its architecture, keep the pod on them.{{managed_note|}}
    command: kubectl -n {{namespace}} patch {{workload}} -p '{"spec":{"template":{"spec":{"nodeSelector":{"kubernetes.io/os":"linux","kubernetes.io/arch":"<architecture>"}}}}}'
    risk: disruptive
    when:
      expr: windows == null && by_hand == null
    if: the node runs Linux
  - summary: For a Linux image, keep the pod on Linux nodes.{{managed_note|}}
    command: kubectl -n {{namespace}} patch {{workload}} -p '{"spec":{"template":{"spec":{"nodeSelector":{"kubernetes.io/os":"linux"}}}}}'
    risk: disruptive
    when:
      expr: windows != null && by_hand == null
    if: the node runs Windows
  - summary: >-
      If the platforms agree and the file is a script, give it a #! line. If the image runs on other nodes of the same kind, stop
      its pods on this one and remove it there with `crictl rmi`, so that it is pulled afresh.
    risk: disruptive
    when:
      expr: or_else != null
    if: the error is "exec format error"
  - use: replace-the-stuck-pod
verify: failure-is-gone
examples:
  match:
    - 'exec /usr/local/bin/cart: exec format error'
    - 'Warning  Failed  40s  kubelet  Failed to pull image "registry.example.com/cart:2": no match for platform in manifest: not found'
    - '{"msg":"exec container process `/usr/local/bin/cart`: Exec format error","level":"error"}'
    - '[dumb-init] /usr/local/bin/cart: Exec format error'
    - '[FATAL tini (7)] exec /usr/local/bin/cart failed: Exec format error'
    - |
      NAME    READY   STATUS             RESTARTS   AGE
      cart-0  0/1     CrashLoopBackOff   7          14m
      $ kubectl logs cart-0
      /run.sh: line 4: /usr/local/bin/cart: cannot execute binary file: Exec format error
      $ kubectl events
      Warning  BackOff  40s  kubelet  Back-off restarting failed container
    - 'Warning  Failed  40s  kubelet  Failed to pull image "registry.example.com/cart:2": no matching manifest for linux/arm64/v8 in the manifest list entries'
    - 'Warning  Failed  40s  kubelet  Failed to pull image "registry.example.com/cart:2": choosing image instance: no image found in manifest list for architecture arm64, variant "v8", OS linux'
    - |
      Warning  Failed  40s  kubelet  Failed to pull image "registry.example.com/cart:2": no matching manifest for windows/amd64 10.0.17763 in the manifest list entries
    - |
      docker: no matching manifest for linux/arm64/v8 in the manifest list entries.
  no_match:
    - "modprobe: ERROR: could not insert 'wireguard': Exec format error"
    - 'bash: /usr/local/bin/kustomize: cannot execute binary file: Exec format error'
    - 'exec /entrypoint.sh: exec format error'
    - |
      #7 0.214 exec /bin/sh: exec format error
    - |
      ERROR: failed to solve: registry.example.com/base:1: no match for platform in manifest: not found
