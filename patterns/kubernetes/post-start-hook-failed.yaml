id: post-start-hook-failed
kind: cause
confidence: possible
title: 'The postStart hook of {{pod|the pod}} fails, so the container is killed'
cause: >-
  The kubelet runs the hook as soon as the container is created and kills the container if it fails. The hook command is wrong
  or runs before the application is up. It also fails when the main process has already exited.
when:
  regex:
    - FailedPostStartHook
    - PostStartHookError
confirm:
  - summary: Read what the container printed before it exited.
    command: 'kubectl -n {{namespace}} logs {{pod}} -c {{container}} --previous'
cleared_by:
  use: pod-is-ready-or-done
explains: [crash-loop]
fill:
  - use: find-who-manages-it
  - use: find-the-list-of-the-container
  - use: find-the-container
remediations:
  - summary: Correct lifecycle.postStart, or make it wait until the application is up.{{managed_note|}}
    command: kubectl -n {{namespace}} edit {{workload}}
    risk: disruptive
    url: 'https://kubernetes.io/docs/concepts/containers/container-lifecycle-hooks/#hook-handler-execution'
  - summary: If the container can do without the hook, remove it.{{managed_note|}}
    command: kubectl -n {{namespace}} patch {{workload}} -p '{"spec":{"template":{"spec":{"{{list|containers}}":[{"name":"{{container}}","lifecycle":{"postStart":null}}]}}}}'
    risk: disruptive
  - use: replace-the-stuck-pod
verify: pods-are-ready
examples:
  match:
    - Warning  FailedPostStartHook  40s  kubelet  PostStartHook failed
    - cart-0   0/1   PostStartHookError   0   3m
  no_match:
    - Warning  FailedPreStopHook  40s  kubelet  PreStopHook failed
