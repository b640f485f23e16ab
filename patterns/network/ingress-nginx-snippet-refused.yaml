id: ingress-nginx-snippet-refused
kind: cause
severity: error
confidence: confirmed
title: ingress-nginx refuses the Ingress because it has a snippet or another annotation that is too risky
cause: >-
  Snippet annotations inject raw nginx configuration, so ingress-nginx turns them off by default since 1.9, and since 1.12
  also refuses annotations of the Critical risk level. The Ingress is rejected or ignored.
when:
  text:
    - 'Snippet directives are disabled by the Ingress administrator'
    - 'contains risky annotation based on ingress configuration'
    - 'is too risky for environment'
explains: [admission-policy-denied, playbook-failed, awx-apply-ingress-failed]
impact: true
remediations:
  - summary: >-
      Remove the annotation that the message names. Of a group, that is only the one ending in -snippet, unless
      annotations-risk-level was set below High. Use a dedicated annotation in its place where one exists. Read it first: if it
      denies or authenticates requests, the path is open without it. If the AWX operator makes the Ingress, remove it from
      spec.ingress_annotations of the AWX resource.
    risk: disruptive
    url: https://github.com/kubernetes/ingress-nginx/blob/main/docs/user-guide/nginx-configuration/annotations.md
  - summary: >-
      If you trust everyone who can create an Ingress, allow snippets. They can read every Secret that the controller can. Note
      the present values first, to put them back. With Helm, set controller.allowSnippetAnnotations, and the level under
      controller.config.
    command: >-
      kubectl -n <controller-namespace> patch configmap <controller-configmap> --type=merge -p
      '{"data":{"allow-snippet-annotations":"true","annotations-risk-level":"Critical"}}'
    undo: >-
      kubectl -n <controller-namespace> patch configmap <controller-configmap> --type=merge -p
      '{"data":{"allow-snippet-annotations":"false","annotations-risk-level":"High"}}'
    risk: weakens-security
    url: https://github.com/kubernetes/ingress-nginx/blob/main/docs/user-guide/nginx-configuration/configmap.md#annotations-risk-level
verify:
  - summary: The Ingress is accepted, the controller logs no refusal for it, and its host answers.
    otherwise: Give the new refusal and the Ingress as YAML to awx-rca or to whoever helps you.
examples:
  match:
    - 'admission webhook "validate.nginx.ingress.kubernetes.io" denied the request: nginx.ingress.kubernetes.io/server-snippet annotation cannot be used. Snippet directives are disabled by the Ingress administrator'
    - 'denied the request: annotation group ConfigurationSnippet contains risky annotation based on ingress configuration'
    - 'annotation nginx.ingress.kubernetes.io/server-snippet is too risky for environment'
  no_match:
    - 'nginx.ingress.kubernetes.io/server-snippet: return 204;'
