id: webhook-certificate-untrusted
kind: cause
confidence: confirmed
title: 'The API server does not trust the certificate of the webhook {{webhook|in the message}}'
cause: >-
  The caBundle in the webhook configuration does not match the certificate that the webhook serves, or that certificate has
  expired or names another Service. A reinstall or rotation renewed one side only, or the job or CA injector that fills in
  caBundle did not run. Just after an install it can pass within a minute. If the certificate names an unrelated host, another
  server or a proxy answers.
when:
  use: webhook-call-error
  with: 'x509: |tls: failed to verify|unable to load root certificates'
explains: [webhook-call-failed]
remediations:
  - summary: >-
      Have the certificate and caBundle issued again together: run the chart or its certificate job again, or repair the
      cert-manager cainjector. Such a job may reuse the Secret that it made, so if the certificate has expired or names another
      Service, delete that Secret first. Then restart the pods of the webhook.
    risk: disruptive
    url: https://github.com/kubernetes/ingress-nginx/issues/5968
  - summary: If you issue its certificate yourself, put the CA that signed it into the configuration.
    command: kubectl patch $(kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations -o jsonpath='{range .items[*]}{.kind}/{.metadata.name} {.webhooks[*].name} {"\n"}{end}' | grep -F ' {{webhook}} ' | cut -d' ' -f1) -p '{"webhooks":[{"name":"{{webhook}}","clientConfig":{"caBundle":"'"$(base64 < <ca-file> | tr -d '\n')"'"}}]}'
    risk: safe
    when:
      use: webhook-is-for-admission
    if: it is an admission webhook
  - use: let-requests-pass-the-webhook
verify: refused-object-is-created
examples:
  match:
    - 'Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: Post "https://check.policy.svc:443/validate?timeout=10s": tls: failed to verify certificate: x509: certificate signed by unknown authority'
  no_match:
    - 'Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: Post "https://check.policy.svc:443/validate?timeout=10s": EOF'
