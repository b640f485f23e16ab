id: ingress-body-too-large
kind: cause
severity: error
confidence: likely
title: The ingress or proxy refuses the upload as too large (HTTP 413)
cause: >-
  nginx limits the size of a request body, to 1 MB by default in ingress-nginx. Larger uploads are refused before they reach the
  application. A 413 page that does not name nginx comes from another server or proxy, with a limit of its own.
when:
  regex:
    - 'client intended to send too large (?:chunked )?body'
    - '<(?:title|h1)>413 Request Entity Too Large'
explained_by: [awx-request-body-too-large]
fill:
  - all:
      - regex: 'client intended to send too large .* server: (?P<host>[\w.-]+)'
      - use: ingress-of-the-host
remediations:
  - summary: >-
      With ingress-nginx, raise the limit on the Ingress to a size such as 100m. Where a chart or an operator makes the Ingress,
      set it in its values or resource. In any other nginx, raise client_max_body_size.
    command: >-
      kubectl -n {{ingress_namespace|<its-namespace>}} annotate --overwrite ingress {{ingress_name|<ingress>}}
      nginx.ingress.kubernetes.io/proxy-body-size=<size>
    risk: safe
    url: https://github.com/kubernetes/ingress-nginx/blob/main/docs/user-guide/nginx-configuration/annotations.md
verify:
  - summary: Repeat the upload. It is accepted.
    otherwise: Another proxy, or an nginx in the application's own pod, has a limit too. The one that refuses logs the request.
examples:
  match:
    - '[error] 31#31: *90 client intended to send too large body: 5242880 bytes, client: 192.0.2.4, server: shop.example.org'
    - '<head><title>413 Request Entity Too Large</title></head>'
  no_match:
    - '[warn] 31#31: *90 a client request body is buffered to a temporary file /tmp/nginx/client-body/0001'
