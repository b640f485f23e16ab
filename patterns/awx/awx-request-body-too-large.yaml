id: awx-request-body-too-large
kind: cause
severity: error
confidence: confirmed
title: nginx refuses a request to the AWX API as too large (HTTP 413)
cause: >-
  The request body exceeds client_max_body_size. AWX's own nginx allows 5 MB (1 MB before operator 1.4.0), and ingress-nginx in
  front of it 1 MB by default. Large extra variables, bulk host imports and webhook payloads reach these limits.
when:
  text: client intended to send too large
  with: (?&awx-api-path)
  # AWX's paths end in a slash. Foreman's /api/v2/hosts/facts does not.
  without: 'request: "[A-Z]+ /[^\s?]*[^/\s?][ ?]'
impact: true
fill:
  - regex: 'client intended to send too large body: (?P<bytes>\d+) bytes'
    with: (?&awx-api-path)
remediations:
  - if: the body is under 5 MB
    when: {expr: int(ifShown(bytes)) <= 5242880}
    summary: >-
      Raise the limit of ingress-nginx to AWX's own. The command is for the Ingress that the operator makes: put the annotation on
      any other yourself. In an nginx of your own, set client_max_body_size 5m. If AWX's own web container logged the line, this
      does not help: upgrade to operator 1.4.0 or later.
    command: >-
      kubectl -n {{namespace}} get awx {{awx_name}} -o json | jq '.spec.ingress_annotations +=
      "\nnginx.ingress.kubernetes.io/proxy-body-size: 5m\n"' | kubectl replace -f -
    risk: safe
  - summary: 'Send less in one request: split a bulk import, or move large variables into the project.'
    risk: safe
    url: https://github.com/ansible/awx-operator/blob/devel/docs/user-guide/network-and-tls-configuration.md
verify: command-succeeds
examples:
  match:
    - '2024/03/04 10:12:01 [error] 30#0: *9 client intended to send too large body: 7340032 bytes, client: 10.0.0.4, server: _, request: "POST /api/v2/bulk/host_create/ HTTP/1.1"'
    - '2024/03/04 10:12:01 [error] 30#30: *9 client intended to send too large body: 2340032 bytes, client: 10.0.0.4, server: awx.corp.test, request: "POST /api/v2/job_templates/7/launch/ HTTP/2.0"'
  no_match:
    - '2024/03/04 10:12:01 [error] 30#0: *9 client intended to send too large body: 2340032 bytes, client: 10.0.0.4, server: foreman.corp.test, request: "POST /api/v2/hosts/facts HTTP/1.1"'
    - '2024/03/04 10:12:01 [warn] 30#0: *9 a client request body is buffered to a temporary file /var/lib/nginx/tmp/client_body/0000000001, request: "POST /api/v2/hosts/ HTTP/1.1"'
    - '2024/03/04 10:12:01 [error] 30#0: *9 client intended to send too large body: 7340032 bytes, client: 10.0.0.4, server: _, request: "POST /api/v2/write?bucket=metrics HTTP/1.1"'
