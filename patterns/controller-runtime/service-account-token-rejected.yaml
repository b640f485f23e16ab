id: service-account-token-rejected
kind: cause
severity: error
confidence: likely
title: The API server rejects a client's credentials, typically a service account token (Unauthorized)
cause: >-
  The token that the client presents is no longer valid. Either the ServiceAccount was deleted and recreated while the pod
  ran, the cluster's signing key changed, or an old client library never reloads its rotated token. A client with a kubeconfig
  says the same when the credentials in it expire. This is authentication, so adding RBAC rules does not help.
when:
  any:
    - regex:
        - '(?:Failed to watch|error retrieving resource lock) .*: Unauthorized(?:"|\s*$)'
        - '[Ff]ailed to list (?:\*?\w+\.[A-Z]|\S+, (?:Kind|Resource)=|(?i:(?&kubernetes-kind)|node|endpoint|event)).*: Unauthorized(?:"|\s*$)'
        - '(?:Failed to watch|Error retrieving lease lock)" err="Unauthorized"'
      # The node's own components sign in with certificates.
      without: '(?:kubelet|k3s|rke2|kubelite|hyperkube|kubenswrapper)\[\d|kube-system/kube-(?:scheduler|controller-manager)'
      not_near: '\bkubelet(?:_\w+)?\.go:\d+\].*Unauthorized|Failed to ensure lease exists.*Unauthorized'
      within: 30
    - regex: '(?P<server_side>invalid bearer token), .*(?:[Tt]oken has expired|[Tt]oken has been invalidated|error in cryptographic primitive)'
      min_count: 2
explains: [cache-sync-timeout, leader-election-lost, reconcile-failed]
remediations:
  - summary: Check that the ServiceAccount exists, then replace the pods so that they get new tokens.
    command: kubectl -n {{namespace}} rollout restart {{workload}}
    risk: disruptive
    when:
      expr: server_side == null && !default(pod, '').matches('^kube-(?:scheduler|controller-manager|apiserver)')
    if: this is the log of the client
  - summary: Renew the token or certificate in that kubeconfig, or log in again. A restart does not renew them.
    risk: safe
    if: the client uses a kubeconfig, as on a workstation or for another cluster
  - summary: >-
      This log may be that of a server that checks tokens, and it does not name the client. Find the pod whose own log says
      Unauthorized, and restart that one.
    risk: disruptive
    when:
      expr: server_side != null
    if: the line is about a bearer token
  - summary: >-
      If the error returns at a fixed age of the pod, upgrade the client, so that it reloads its token. Check the clocks of
      the nodes too.
    risk: disruptive
    url: https://kubernetes.io/docs/reference/access-authn-authz/service-accounts-admin/
verify: reconcile-error-stops
examples:
  match:
    - |
      E0304 10:00:00.000000       1 leaderelection.go:330] error retrieving resource lock shop/widget-lock: Unauthorized
      E0304 10:00:04.000000       1 leaderelection.go:330] error retrieving resource lock shop/widget-lock: Unauthorized
    - 'E0304 10:00:00.000000       1 leaderelection.go:452] "Error retrieving lease lock" err="Unauthorized" lock="shop/widget-lock"'
    - |
      E0304 10:00:00.000000       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account token has expired]"
      E0304 10:00:04.000000       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account token has expired]"
    - 'W0304 10:00:00.000000       1 reflector.go:539] failed to list *v1.Secret: Unauthorized'
  no_match:
    - |
      E0304 10:00:00.000000     812 reflector.go:150] Failed to watch *v1.Node: failed to list *v1.Node: Unauthorized
      E0304 10:00:05.000000     812 kubelet_node_status.go:96] "Unable to register node with API server" err="Unauthorized" node="n1"
    - 'failed to authorize: failed to fetch anonymous token: 401 Unauthorized'
    - 'error: failed to list repositories of team shop: Unauthorized'
