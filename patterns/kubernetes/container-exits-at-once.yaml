id: container-exits-at-once
kind: cause
title: 'The main process of {{pod|the pod}} finishes with exit code 0, so it is restarted again and again'
cause: >-
  Under restartPolicy Always the kubelet restarts even a command that completes, which shows as CrashLoopBackOff. The image has
  no long-running command, the server puts itself in the background, or the work belongs in a Job. Some programs also exit with
  0 after printing an error or their usage, or when they are told to stop.
when:
  all:
    - object: Pod
      as: p
      each:
        container: p.status.containerStatuses
      where: >-
        p.status.phase == 'Running' && container.restartCount >= 2 && container.ready == false && !hasRunFor(container, 120)
        && container.lastState.terminated.reason == 'Completed'
        && !default(seconds(container.lastState.terminated.startedAt, container.lastState.terminated.finishedAt) > 20, false)
      quote: 'last state: Completed, exit code 0'
    - unless:
        - regex:
            - Liveness probe failed
            - Startup probe failed
            - failed (?:liveness|startup) probe, will be restarted
            - Pod sandbox changed
          same: subject
confirm:
  - summary: Read why it ended.
    command: kubectl -n {{namespace}} logs {{pod}} -c {{container}} --previous
explains: [crash-loop]
fill:
  - use: find-who-manages-it
remediations:
  - summary: >-
      Unless its log shows an error or a signal, give the container a command that stays in the foreground. This replaces the
      entrypoint of the image.{{managed_note|}}
    command: kubectl -n {{namespace}} patch {{workload}} -p '{"spec":{"template":{"spec":{"containers":[{"name":"{{container}}","command":["<program>"],"args":["<argument>"]}]}}}}'
    risk: disruptive
    url: 'https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#restart-policy'
  - summary: If the work is meant to end, run it as a Job instead.
    risk: safe
  - use: replace-the-stuck-pod
verify: restarts-stop
examples:
  match:
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop}
      status:
        phase: Running
        containerStatuses: [{name: api, ready: false, restartCount: 4, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {reason: Completed, exitCode: 0}}}]
  no_match:
    - |
      NAME    READY   STATUS                       RESTARTS   AGE
      load-1  0/1     Completed                    0          4m
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop}
      spec: {containers: [{name: api, image: 'cart:2'}]}
      status:
        phase: Running
        containerStatuses: [{name: api, image: 'cart:2', ready: false, restartCount: 2, state: {running: {startedAt: '2025-02-25T08:00:10Z'}}, lastState: {terminated: {reason: Completed, exitCode: 0, startedAt: '2025-02-25T08:00:00Z', finishedAt: '2025-02-25T08:00:03Z'}}}]
      ---
      apiVersion: v1
      kind: Service
      metadata: {name: mail, namespace: shop, creationTimestamp: '2025-03-01T10:00:00Z'}
