id: ingress-nginx-path-type-invalid
kind: cause
severity: error
confidence: confirmed
title: ingress-nginx refuses path {{path}} with pathType {{path_type}}
cause: >-
  With strict-validate-path-type, the default since 1.12, Exact and Prefix paths may hold only plain characters. A regular
  expression needs pathType ImplementationSpecific. Before 1.12.6 and 1.13.2 a dot is refused too, which breaks cert-manager's
  /.well-known challenge path.
when:
  regex: 'path (?P<path>\S+) cannot be used with pathType (?P<path_type>\w+)'
explains: [admission-policy-denied, playbook-failed, awx-apply-ingress-failed]
impact: true
remediations:
  - summary: >-
      In the manifest or values that make the Ingress, write "pathType: ImplementationSpecific" for this path. It then matches
      every path that begins so, and is a regular expression only with the use-regex or rewrite-target annotation. For an AWX
      resource the field is ingress_path_type.
    risk: safe
    url: https://github.com/kubernetes/ingress-nginx/blob/main/docs/user-guide/nginx-configuration/configmap.md#strict-validate-path-type
  - summary: >-
      To have a dot accepted, upgrade the controller to 1.12.6, 1.13.2 or later. For cert-manager's challenge, you can set its
      feature gate ACMEHTTP01IngressPathTypeExact to false instead, from 1.18.1.
    risk: disruptive
    if: the path is no regular expression
    when: {expr: "path.matches('^/[A-Za-z0-9._/-]*$')"}
  - summary: >-
      If you do not control the Ingress, turn the check off. It guards against configuration injected through the path of any
      Ingress. With Helm, set it under controller.config.
    command: >-
      kubectl -n <controller-namespace> patch configmap <controller-configmap> --type=merge -p
      '{"data":{"strict-validate-path-type":"false"}}'
    undo: >-
      kubectl -n <controller-namespace> patch configmap <controller-configmap> --type=merge -p
      '{"data":{"strict-validate-path-type":"true"}}'
    risk: weakens-security
verify: ingress-is-accepted
examples:
  match:
    - 'admission webhook "validate.nginx.ingress.kubernetes.io" denied the request: ingress contains invalid paths: path /shop(/|$)(.*) cannot be used with pathType Prefix'
  no_match:
    - 'pathType: Prefix'
