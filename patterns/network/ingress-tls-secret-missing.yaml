id: ingress-tls-secret-missing
kind: cause
severity: error
confidence: likely
title: The TLS Secret {{secret}} that an Ingress names is missing or unusable
cause: >-
  The Secret named in the Ingress's tls section does not exist in the Ingress's own namespace, or holds no valid tls.crt and
  tls.key. The controller falls back to its default certificate, and browsers warn unless that one fits the host. With
  cert-manager, the Secret appears only once the Certificate is issued.
when:
  regex:
    - 'Error getting SSL certificate "(?P<secret>[^"]+)": local SSL certificate'
    - 'Error configuring TLS.*secret (?P<secret>\S+/\S+) does not exist'
confirm:
  - summary: With cert-manager, see whether a Certificate for this Secret is still not ready.
    command: kubectl get certificates.cert-manager.io -A
cleared_by:
  regex: 'Adding [Ss]ecret to (?:the )?local store" name="(?P<secret>[^"]+)"'
fill:
  - let:
      secret_namespace: secret.split('/')[0]
      secret_name: secret.split('/')[1]
  - all:
      - object: Ingress
        as: secured
        same: cluster
        each: {entry: secured.spec.tls}
        where: entry.secretName == secret_name && secured.metadata.namespace == secret_namespace
      - let: {host: 'entry.hosts[0]'}
remediations:
  - summary: >-
      Unless cert-manager is to issue it, create the Secret. If it exists under another name, correct secretName in the Ingress
      instead.
    command: kubectl -n {{secret_namespace}} create secret tls {{secret_name}} --cert=<chain-file> --key=<key-file>
    risk: safe
    url: https://github.com/kubernetes/ingress-nginx/blob/main/docs/user-guide/tls.md
  - summary: >-
      If the Secret exists, put a PEM certificate under tls.crt and its own key under tls.key.
    risk: safe
verify: ingress-serves-the-certificate
examples:
  match:
    - 'W0304 10:00:00.000000       7 controller.go:1334] Error getting SSL certificate "shop/web-tls": local SSL certificate shop/web-tls was not found. Using default certificate'
    - 'level=error msg="Error configuring TLS: secret shop/web-tls does not exist" providerName=kubernetes'
  no_match:
    - 'I0304 10:00:00.000000       7 main.go:104] "SSL fake certificate created"'
