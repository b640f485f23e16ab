id: awx-nginx-header-too-big
kind: cause
severity: error
confidence: confirmed
title: "nginx drops a response with a 502: its headers do not fit the buffer"
cause: >-
  The response's headers exceed one nginx buffer (4 or 8 KB), so nginx drops it. In AWX that is typical of a SAML or OAuth redirect,
  with its long Location header and cookies: the login ends in a 502.
when:
  text: upstream sent too big header
  with: /sso/(?:login|complete)/(?:saml|oidc|azuread-oauth2|github[\w-]*|google-oauth2)/|uwsgi://127\.0\.0\.1:8050|:8052/
explains: [ingress-bad-gateway]
impact: true
remediations:
  - if: this is AWX, and the upstream is uwsgi
    when: {all: [{text: upstream sent too big header, with: 'uwsgi://'}, {use: concerns-awx}]}
    summary: >-
      Enlarge the buffer of AWX's own nginx, with a file in its conf.d (operator 1.1.3 and later). The pods restart, and running
      jobs fail.
    command: >-
      kubectl -n {{namespace}} create configmap {{awx_name}}-nginx-buffers --from-literal=buffers.conf='uwsgi_buffer_size 16k;
      uwsgi_buffers 8 16k;' && kubectl -n {{namespace}} get awx {{awx_name}} -o json | jq '.spec.extra_volumes += "\n- {name:
      nginx-buffers, configMap: {name: {{awx_name}}-nginx-buffers} }\n" | .spec.web_extra_volume_mounts += "\n- {name:
      nginx-buffers, mountPath: /etc/nginx/conf.d/buffers.conf, subPath: buffers.conf}\n"' | kubectl replace -f -
    risk: disruptive
    url: https://github.com/ansible/awx-operator/blob/devel/docs/user-guide/advanced-configuration/custom-volume-and-volume-mount-options.md
  - if: ingress-nginx serves an Ingress that the AWX operator made
    summary: Enlarge its buffer for that Ingress. The same headers must fit every nginx on the way.
    command: >-
      kubectl -n {{namespace}} get awx {{awx_name}} -o json | jq '.spec.ingress_annotations +=
      "\nnginx.ingress.kubernetes.io/proxy-buffer-size: 16k\nnginx.ingress.kubernetes.io/proxy-busy-buffers-size: 16k\n"' |
      kubectl replace -f -
    risk: safe
  - if: you configure an nginx on the way yourself
    summary: >-
      Set proxy_buffer_size 16k and proxy_buffers 8 16k in it, or uwsgi_buffer_size and uwsgi_buffers where it uses uwsgi_pass.
      Then reload it.
    risk: safe
    url: https://github.com/ansible/awx/issues/3836
verify:
  - summary: The login or request that ended in a 502 now works.
    otherwise: Look for the same line in the log of the next nginx on the way, and give it to awx-rca.
examples:
  match:
    - '2024/03/04 10:12:01 [error] 30#0: *9 upstream sent too big header while reading response header from upstream, client: 10.0.0.4, server: _, request: "GET /sso/login/saml/?idp=corp HTTP/1.1"'
    - '2024/03/04 10:12:01 [error] 30#0: *9 upstream sent too big header while reading response header from upstream, request: "GET /sso/complete/ HTTP/1.1", upstream: "uwsgi://127.0.0.1:8050"'
  no_match:
    - '2024/03/04 10:12:01 [warn] 30#0: *9 an upstream response is buffered to a temporary file, request: "GET /sso/login/saml/ HTTP/1.1"'
    - '2024/03/04 10:12:01 [error] 30#0: *9 upstream sent too big header while reading response header from upstream, request: "GET /sso/login/callback HTTP/1.1", upstream: "http://10.0.0.7:8050/sso/login/callback"'
