id: container-command-not-executable
kind: cause
title: 'The command {{program|of the container}} cannot be executed: it lacks permission, or is not a file'
cause: >-
  The entrypoint exists but lacks the execute bit for the user of the container, is a directory, or lies on a volume that is
  mounted noexec. Scripts from a ConfigMap or a Secret have mode 0644 unless defaultMode says otherwise. Exit code 126 alone can
  also come from a line inside a script, or from a binary that is built for another CPU: the log says which.
when:
  any:
    - regex: 'exec: "(?P<program>[^"]+)": (?:permission denied|is a directory)'
      with: container process|OCI runtime
      without: probe |exec failed|failed to exec|Hook
    - all:
        - object: Pod
          as: p
          each:
            container: allContainerStatuses(p)
          where: >-
            container.ready == false && !hasRunFor(container, 300) && (container.state.terminated.exitCode in [126]
            || container.lastState.terminated.exitCode in [126])
          quote: 'exit code {{container.lastState.terminated.exitCode|126}}'
        - unless:
            - text: [cannot execute binary file, Exec format error, 'bad interpreter: No such file', Argument list too long]
              same: subject
        - maybe:
            regex: 'sh: (?:(?:line )?\d+: )?(?:exec: )?(?:line \d+: )?(?P<program>\.?/[\w./-]+): Permission denied'
            same: subject
# Without the log, the exit code has several meanings.
sure_if:
  any:
    - expr: program != null
    - regex: '[Pp]ermission denied'
      same: subject
cleared_by:
  use: pod-or-its-job-recovered
explains: [container-create-failed, crash-loop]
impact: true
fill:
  - use: find-whether-docker-was-run-by-hand
  - use: find-who-manages-it
  - all:
      - object: Pod
        as: runner
        same: subject
        each:
          scripts: runner.spec.volumes
        where: >-
          has(scripts.configMap.name) && (default(runner.spec.initContainers, []) + runner.spec.containers).exists(c,
          c.volumeMounts.exists(m, m.name == scripts.name && (program + '/').startsWith(m.mountPath + '/')))
  - object: Pod
    as: whole
    same: subject
remediations:
  - summary: Mount the script with the execute bit.{{managed_note|}}
    command: kubectl -n {{namespace}} patch {{workload}} -p '{"spec":{"template":{"spec":{"volumes":[{"name":"{{scripts.name|<volume>}}","configMap":{"defaultMode":493}}]}}}}'
    risk: disruptive
    when:
      expr: >-
        scripts != null || (by_hand == null && unsettled() && (!default(isComplete(whole), false)
        || (!default(program, '').startsWith('/') && whole.spec.volumes.exists(v, has(v.configMap.name)))))
    if: it comes from a ConfigMap
  - summary: >-
      If the file is in the image, add `RUN chmod a+rx {{program|<file>}}` to its build and roll the new image out. If it is a
      directory, name the program in it.
    risk: disruptive
    url: https://kubernetes.io/docs/tasks/inject-data-application/define-command-argument-container/
  - summary: >-
      If it is on a volume, give it the execute bit there: defaultMode for a Secret, chmod on a disk. On a noexec mount, run a script
      through its interpreter instead.
    risk: disruptive
    when:
      expr: scripts == null
    if: no ConfigMap holds it
  - use: replace-the-stuck-pod
verify: the-container-starts
examples:
  match:
    - 'Warning  Failed  40s  kubelet  Error: failed to create containerd task: OCI runtime create failed: unable to start container process: exec: "/app/run.sh": permission denied: unknown'
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop}
      status:
        phase: Running
        containerStatuses: [{name: api, image: 'cart:2', ready: false, restartCount: 4, lastState: {terminated: {reason: Error, exitCode: 126}}}]
      $ kubectl logs cart-0 -n shop
      /bin/sh: 1: /scripts/run.sh: Permission denied
  no_match:
    - 'open /app/run.sh: permission denied'
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop}
      status:
        phase: Running
        containerStatuses: [{name: api, ready: false, restartCount: 4, lastState: {terminated: {reason: Error, exitCode: 126}}}]
      $ kubectl logs cart-0 -n shop
      /run.sh: line 4: /usr/local/bin/cart: cannot execute binary file: Exec format error
