id: ingress-response-header-too-big
kind: cause
severity: error
confidence: confirmed
title: The response headers are larger than nginx's proxy buffer, so the request fails
cause: >-
  nginx reads a backend's response headers into one buffer, 4k by default. Large cookies or tokens, typically at a single
  sign-on callback, do not fit. The client gets a 502, or a 500 if they came from an authentication server.
when:
  regex: 'upstream sent too big header(?:.* upstream: "(?P<scheme>grpc|fastcgi|uwsgi)s?:)?'
explains: [ingress-bad-gateway]
explained_by: [awx-nginx-header-too-big]
impact: true
fill:
  - let:
      module: default(scheme, 'proxy')
      directives: "module + '_buffer_size' + (module == 'grpc' ? '' : ' and the size in ' + module + '_buffers together')"
  - all:
      - regex: 'upstream sent too big header.* server: (?P<host>[\w.-]+)'
      - use: ingress-of-the-host
remediations:
  - summary: >-
      With ingress-nginx, raise the buffer to 16k, or double it if it is that large already. If proxy-busy-buffers-size is set,
      and always on controller 1.13.0, give that the same size in the same command, or the whole nginx configuration becomes
      invalid. Where a chart or an operator makes the Ingress, set it there.
    command: >-
      kubectl -n {{ingress_namespace|<its-namespace>}} annotate --overwrite ingress {{ingress_name|<ingress>}}
      nginx.ingress.kubernetes.io/proxy-buffer-size=<size>
    risk: safe
    when: {expr: "!(module in ['grpc', 'fastcgi', 'uwsgi'])"}
    if: the backend speaks HTTP
  - summary: For a gRPC backend of ingress-nginx, raise grpc-buffer-size-kb in the controller's ConfigMap.
    risk: safe
    when: {expr: "module == 'grpc'"}
    if: the backend speaks gRPC
  - summary: >-
      In an nginx whose configuration you write, such as one in the application's pod, raise {{directives}}.
    risk: safe
    url: https://github.com/kubernetes/ingress-nginx/blob/main/docs/user-guide/nginx-configuration/annotations.md#proxy-buffer-size
verify: ingress-answers
examples:
  match:
    - '[error] 31#31: *9 upstream sent too big header while reading response header from upstream, server: shop.example.org'
    - '[error] 31#31: *9 upstream sent too big header while reading response header from upstream, server: shop.example.org, request: "GET / HTTP/1.1", upstream: "fastcgi://127.0.0.1:9000"'
  no_match:
    - an upstream response is buffered to a temporary file
