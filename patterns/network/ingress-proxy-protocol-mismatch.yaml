id: ingress-proxy-protocol-mismatch
kind: cause
severity: error
confidence: likely
title: nginx expects the PROXY protocol, but some or all connections arrive without it
cause: >-
  With use-proxy-protocol in ingress-nginx, or proxy_protocol on a listen line, nginx drops connections that lack the header. If
  all requests fail, the load balancer does not send it. If only requests from inside the cluster fail, such as cert-manager's
  self check, kube-proxy is routing them past the load balancer. If no request fails, the lines come from health checks or
  scanners that connect directly.
when:
  text: 'while reading PROXY protocol'
  with: 'broken header'
  # An AWS NLB causes this where both ends agree.
  without: 'broken header: "" while'
explains: [ingress-bad-gateway, acme-http01-self-check-unreachable]
remediations:
  - summary: >-
      If requests from outside fail, turn the PROXY protocol on at the load balancer, for the ports that expect it. Only if it
      cannot send it, turn it off in ingress-nginx with this command, or under controller.config with Helm. Do not do so while
      outside requests work, since they would all break.
    command: >-
      kubectl -n <controller-namespace> patch configmap <controller-configmap> --type=merge -p
      '{"data":{"use-proxy-protocol":"false"}}'
    risk: disruptive
    url: https://github.com/kubernetes/ingress-nginx/blob/main/docs/user-guide/nginx-configuration/configmap.md
  - summary: >-
      If only requests from inside the cluster fail, have the controller's Service publish a host name in place of an IP
      address. Your cloud's load balancer annotations say how.
    risk: disruptive
verify: ingress-answers
examples:
  match:
    - '[error] 31#31: *90 broken header: "GET / HTTP/1.1" while reading PROXY protocol, client: 10.244.1.1'
  no_match:
    - '[error] 31#31: *90 broken header: "" while reading PROXY protocol, client: 10.244.1.1'
    - '[info] 31#31: *90 client closed connection while waiting for request'
