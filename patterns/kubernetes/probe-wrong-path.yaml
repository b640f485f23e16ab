id: probe-wrong-path
kind: cause
title: 'The {{probe}} probe of {{pod|the pod}} asks for a path that the application does not serve (404)'
cause: >-
  The server in the container answers 404 Not Found at {{path|the path of the probe}}. The health endpoint has another path, is
  turned off, or sits under a prefix, on another port or behind a host name: the probe sends the pod IP as Host. A server such
  as Tomcat answers the same when the application in it failed to start.
when:
  all:
    - use: probe-failure-event
      with: 'statuscode: 404'
    - unless:
        - use: pod-is-still-starting
        - use: pod-crashes-unaided
    - maybe:
        all:
          - object: Pod
            as: p
            same: subject
          - let:
              field: probe.lowerAscii() + 'Probe'
              paths: >-
                p.spec.containers.filter(c, handlerOf(c[field]) == 'httpGet' && containerName(container) in ['', c.name])
                .map(c, c[field].httpGet.path)
          - expr: size(paths) == 1
          - let:
              path: paths[0]
explains: [probe-failed, crash-loop, liveness-probe-restarts]
fill:
  - use: find-who-manages-it
  - use: find-the-probed-container
remediations:
  - summary: Point the probe at a path that answers 200.{{managed_note|}}
    command: kubectl -n {{namespace}} patch {{workload}} -p '{"spec":{"template":{"spec":{"{{list|containers}}":[{"name":"{{probed|<container>}}","{{probe_field}}":{"httpGet":{"path":"<health-path>"}}}]}}}}'
    risk: disruptive
    url: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
  - summary: >-
      If the path is right, read the log of the container from its start, and repair what kept the application from loading.
    risk: safe
  - use: replace-the-stuck-pod
verify: the-probe-passes
examples:
  match:
    - 'Warning  Unhealthy  40s  kubelet  Readiness probe failed: HTTP probe failed with statuscode: 404'
  no_match:
    - 'Warning  Unhealthy  40s  kubelet  Readiness probe failed: HTTP probe failed with statuscode: 503'
