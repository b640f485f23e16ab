id: probe-wrong-scheme
kind: cause
confidence: likely
title: 'The {{probe}} probe of {{pod|the pod}} {{fault|uses the wrong protocol for its port}}'
cause: >-
  The probe speaks {{spoken}} to the port {{port|that it checks}}, which answers in {{answered}}. So it fails although the application
  is up.{{redirect_note| The same happens to an HTTP probe that the application redirects to https://.}}
when:
  all:
    - any:
        - all:
            - use: container-is-in-doubt
            - use: probe-failure-event
              with: (?&probe-gets-another-protocol)
              same: subject
            - use: look-up-the-probe
            - expr: handler == 'httpGet'
        - all:
            - use: probe-failure-event
              with: (?&probe-gets-another-protocol)
            # The command of an exec probe may have called any server.
            - expr: reply.matches('probe failed. +(?:Get |net/http|malformed)')
            - unless:
                - use: pod-crashes-unaided
                - object: Pod
                  as: shown
                  same: subject
                  where: >-
                    shown.spec.containers.exists(c, handlerOf(c[probe.lowerAscii() + 'Probe']) == 'exec')
                    && !shown.spec.containers.exists(c, handlerOf(c[probe.lowerAscii() + 'Probe']) == 'httpGet')
    - let:
        port: reply.find('://[^/"]+:([0-9]+)')
        spoken: "reply.matches('to HTTPS client|TLS handshake') ? 'HTTPS' : 'plain HTTP/1.1'"
        answered: >-
          reply.contains('to HTTPS client') ? 'plain HTTP' : reply.matches('x15.+x03') ? 'TLS'
          : reply.matches('x00.+x00.+x04') ? 'HTTP/2, as gRPC does' : 'another protocol'
        redirected: spoken == 'HTTPS' && !(ifShown(check).httpGet.scheme == 'HTTPS')
        fault: "redirected ? 'is redirected to HTTPS, which its port does not serve' : null"
        redirect_note: "redirected ? ' Its own scheme is HTTP, but the kubelet follows a redirect to https://.' : ' Its own protocol is at fault.'"
confirm:
  - summary: See the scheme of the probe. If it is already http, the application redirects it.
    command: kubectl -n {{namespace}} describe pod {{pod}}
    when: {expr: redirected || !redirected}
explains: [probe-failed, crash-loop, liveness-probe-restarts, probe-times-out, probe-kills-slow-start, container-exits-at-once, probe-allows-too-little-time, probe-protocol-differs]
impact: true
fill:
  - use: find-who-manages-it
  - use: find-the-probed-container
  - let:
      scheme: "answered == 'plain HTTP' ? 'HTTP' : answered == 'TLS' ? 'HTTPS' : ''"
remediations:
  - summary: Give the probe the scheme that the port serves.{{managed_note|}}
    command: kubectl -n {{namespace}} patch {{workload}} -p '{"spec":{"template":{"spec":{"{{list|containers}}":[{"name":"{{probed|<container>}}","{{probe_field}}":{"httpGet":{"scheme":"{{scheme}}"}}}]}}}}'
    risk: disruptive
    when:
      expr: scheme != '' && !redirected
    if: the probe's scheme is HTTPS
  - summary: Exempt the probe's path from the application's redirect to HTTPS, or probe a path that is not redirected.
    risk: disruptive
    when: {expr: redirected}
    if: the probe's scheme is already HTTP
  - summary: If the port serves no HTTP/1.1, check only that it is open. For gRPC, a grpc probe checks more.{{managed_note|}}
    command: kubectl -n {{namespace}} patch {{workload}} -p '{"spec":{"template":{"spec":{"{{list|containers}}":[{"name":"{{probed|<container>}}","{{probe_field}}":{"httpGet":null,"tcpSocket":{"port":{{port}}}}}]}}}}'
    risk: disruptive
    url: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
  - use: replace-the-stuck-pod
verify: the-probe-passes
examples:
  match:
    - 'Warning  Unhealthy  40s  kubelet  Liveness probe failed: Get "https://10.42.0.7:8080/": http: server gave HTTP response to HTTPS client'
  no_match:
    - |
      Warning  Unhealthy  40s  kubelet  Readiness probe failed: Client sent an HTTP request to an HTTPS server.
    - 'Warning  Unhealthy  40s  kubelet  Readiness probe failed: dial tcp 10.42.0.7:8090: connect: connection refused'
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop}
      spec: {containers: [{name: api, readinessProbe: {exec: {command: [check-stock]}}}]}
      status:
        phase: Running
        containerStatuses: [{name: api, ready: false, restartCount: 0}]
      $ kubectl events
      Warning  Unhealthy  40s  kubelet  Readiness probe failed: Get "https://stock:8080/": http: server gave HTTP response to HTTPS client
