id: ingress-response-header-too-big
kind: cause
severity: error
confidence: confirmed
title: The response headers are larger than nginx's proxy buffer, so it answers 502
cause: >-
  nginx reads a backend's response headers into one buffer, 4k by default. Large cookies or tokens, typically at a single
  sign-on callback, do not fit. proxy-buffer-size must be raised.
when:
  regex: upstream sent too big header
explains: [ingress-bad-gateway]
explained_by: [awx-nginx-header-too-big]
impact: true
fill:
  - all:
      - regex: 'upstream sent too big header.* server: (?P<host>[\w.-]+)'
      - use: ingress-of-the-host
remediations:
  - summary: >-
      Raise the buffer with this ingress-nginx annotation. On controller 1.13.0 or 1.13.1 upgrade first: there it can make the
      whole nginx configuration invalid. Where a chart or an operator makes the Ingress, set it there. If the line comes from
      another nginx, such as one in the application's pod, raise proxy_buffer_size and proxy_buffers together, or their fastcgi_
      or uwsgi_ counterparts for such a backend.
    command: >-
      kubectl -n {{ingress_namespace|<its-namespace>}} annotate --overwrite ingress {{ingress_name|<ingress>}}
      nginx.ingress.kubernetes.io/proxy-buffer-size=16k
    risk: safe
    url: https://github.com/kubernetes/ingress-nginx/blob/main/docs/user-guide/nginx-configuration/annotations.md#proxy-buffer-size
verify: ingress-answers
examples:
  match:
    - '[error] 31#31: *9 upstream sent too big header while reading response header from upstream, server: shop.example.org'
  no_match:
    - an upstream response is buffered to a temporary file
