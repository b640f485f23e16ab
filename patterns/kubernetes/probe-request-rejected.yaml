id: probe-request-rejected
kind: cause
confidence: possible
title: 'The application in {{pod|the pod}} rejects the request of its {{probe}} probe with HTTP {{code}}'
cause: >-
  The kubelet calls from the node and, unless the probe sets headers, with no credentials and the pod IP as Host. 401 means that
  the path needs a login. 403 can also mean that this address or host is not allowed, or that a web server has no index file
  there. 400 often means that the host is not allowed, or that plain HTTP was sent to an HTTPS port.
when:
  all:
    - use: probe-failure-event
      with: 'statuscode: (?P<code>40[013])'
    - unless:
        - use: pod-is-still-starting
        - use: pod-crashes-unaided
confirm:
  - summary: See how the application logs the request.
    command: 'kubectl -n {{namespace}} logs {{pod}} --all-containers --tail=40'
explains: [probe-failed, crash-loop, liveness-probe-restarts]
fill:
  - use: find-who-manages-it
  - use: find-the-probed-container
remediations:
  - summary: Probe an endpoint that needs no login and is open to the address of the node.{{managed_note|}}
    command: kubectl -n {{namespace}} patch {{workload}} -p '{"spec":{"template":{"spec":{"{{list|containers}}":[{"name":"{{probed|<container>}}","{{probe_field}}":{"httpGet":{"path":"<path>"}}}]}}}}'
    risk: disruptive
    when:
      expr: code != '400'
    if: the answer is 401 or 403
  - summary: >-
      If the server checks the host name, send one that it accepts. This replaces the headers of the probe. If the port serves
      TLS and the probe does not use it, set scheme: HTTPS instead.{{managed_note|}}
    command: kubectl -n {{namespace}} patch {{workload}} -p '{"spec":{"template":{"spec":{"{{list|containers}}":[{"name":"{{probed|<container>}}","{{probe_field}}":{"httpGet":{"httpHeaders":[{"name":"Host","value":"<allowed-host>"}]}}}]}}}}'
    risk: disruptive
    when:
      expr: code != '401'
    if: the answer is 400 or 403
  - summary: If no request can be made to pass, check only that the port is open, with tcpSocket in place of httpGet.
    risk: disruptive
    url: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
  - use: replace-the-stuck-pod
verify: the-probe-passes
examples:
  match:
    - 'Warning  Unhealthy  40s  kubelet  Readiness probe failed: HTTP probe failed with statuscode: 401'
  no_match:
    - 'Warning  Unhealthy  40s  kubelet  Readiness probe failed: HTTP probe failed with statuscode: 503'
