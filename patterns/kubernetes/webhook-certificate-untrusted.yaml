id: webhook-certificate-untrusted
kind: cause
confidence: confirmed
title: 'The API server {{stance}} the certificate of the webhook {{webhook|in the message}}{{dates|}}'
cause: >-
  {{why}}
when:
  all:
    - use: webhook-call-error
      with: '(?P<complaint>(?:x509: |tls: failed to verify|unable to load root certificates).*)'
    # A certificate that is not yet valid is the business of node-clock-skew.
    - expr: "!complaint.contains(' is before ')"
    - let:
        out_of_date: complaint.contains('has expired')
        wrong_name: complaint.matches('valid for|IP SANs|Common Name')
        stance: "out_of_date ? 'rejects' : 'does not trust'"
        dates: >-
          !out_of_date ? '' : complaint.contains(' is after ') ? ': it has expired' : ': expired or not yet valid'
        why: >-
          out_of_date ? 'By the clock of the API server, the certificate or its CA is outside its period of validity. '
          + 'It was not renewed, the pods of the webhook still serve the old one, or that clock is wrong.'
          : wrong_name ? 'The certificate does not list the name that the API server calls among its subject alternative names. '
          + 'It was issued for another Service or namespace or, if it names an unrelated host, another server or a proxy answers.'
          : 'The caBundle in the webhook configuration does not verify the certificate that the webhook serves. A reinstall or '
          + 'rotation renewed one side only, or the job or CA injector that fills in caBundle did not run. Just after an install '
          + 'it can pass within a minute.'
explains: [webhook-call-failed]
fill:
  - use: find-the-service-of-the-webhook
  # Two releases of one product give their webhooks the same name.
  - let:
      backend: hook_service + '.' + hook_namespace + '.svc'
remediations:
  - summary: >-
      Have the certificate and caBundle issued again together: run the chart or its certificate job again, or repair
      cert-manager and its cainjector. Such a job may reuse the Secret that it made, so if the certificate has expired or names another
      Service, delete that Secret first. Then restart the pods of the webhook.
    risk: disruptive
    url: https://github.com/kubernetes/ingress-nginx/issues/5968
  - summary: If you issue its certificate yourself, put the CA that signed it into the configuration.
    command: kubectl patch $(kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations -o jsonpath='{range .items[*]}{.kind}/{.metadata.name}{range .webhooks[*]} {.name} {.clientConfig.service.name}.{.clientConfig.service.namespace}.svc{end}{"\n"}{end}' | grep -F ' {{webhook}} {{backend|}}' | cut -d' ' -f1) -p '{"webhooks":[{"name":"{{webhook}}","clientConfig":{"caBundle":"'"$(base64 < <ca-file> | tr -d '\n')"'"}}]}'
    risk: safe
    when:
      all:
        - expr: '!out_of_date && !wrong_name'
        - use: webhook-is-for-admission
    if: it is an admission webhook
  - summary: >-
      If you issue its certificate yourself, put a current one for the name of its Service into its Secret, and restart its pods.
      If the CA is new too, put that into caBundle.
    risk: disruptive
    when:
      expr: out_of_date || wrong_name
    if: the dates or the name are at fault
  - summary: If the clock of a control-plane node is wrong, turn on time synchronisation there.
    command: sudo timedatectl set-ntp true
    risk: disruptive
    when:
      expr: out_of_date
    if: the dates are at fault
  - use: let-requests-pass-the-webhook
verify: refused-object-is-created
examples:
  match:
    - 'Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: Post "https://check.policy.svc:443/validate?timeout=10s": tls: failed to verify certificate: x509: certificate signed by unknown authority'
    - |
      Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: Post "https://check.policy.svc:443/validate?timeout=10s": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2025-03-04T10:00:00Z is after 2025-03-01T10:00:00Z
    - |
      Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: Post "https://check.policy.svc:443/validate?timeout=10s": tls: failed to verify certificate: x509: certificate is valid for check.staging.svc, not check.policy.svc
  no_match:
    - |
      Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: Post "https://check.policy.svc:443/validate?timeout=10s": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2025-03-04T10:00:00Z is before 2025-03-05T10:00:00Z
    - 'Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: Post "https://check.policy.svc:443/validate?timeout=10s": EOF'
