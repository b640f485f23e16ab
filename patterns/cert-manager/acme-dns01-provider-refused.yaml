id: acme-dns01-provider-refused
kind: cause
severity: error
confidence: likely
title: cert-manager cannot create the DNS-01 record at the DNS provider
cause: >-
  The solver's credentials are missing or wrong, or do not allow changes to this zone, or the zone was not found in that account.
  The end of the message is the provider's own reason. The challenge is never presented and the certificate stays pending.
when:
  regex:
    - 'Error presenting challenge: .*(?i:route ?53|cloudflare|azure|googleapi|clouddns|digitalocean|zone|error getting \w+ secret)'
    - error getting (?:cloudflare secret|route53 secret|digitalocean token|azuredns client secret|clouddns service account)
  # The provider was not reached or asks only for patience, or it is Kubernetes that refuses.
  without: (?i)dial tcp|i/o timeout|deadline exceeded|handshake timeout|x509|throttl|too many requests|admission webhook|cm-acme-http-solver|cannot create resource|could not find the requested resource|SERVFAIL
cleared_by:
  use: certificate-was-issued
explains: [ingress-tls-secret-missing, certificate-not-ready]
remediations:
  - summary: >-
      If the message speaks of credentials, rights or a zone not found, check the zone in the solver, and give it a credential
      that can read the zone and edit its records, under the Secret name and key that the issuer names. For a ClusterIssuer the
      Secret belongs in cert-manager's own namespace, and for an Issuer in the Issuer's. With a cloud identity, grant its role
      those rights instead.
    command: >-
      kubectl -n <that-namespace> create secret generic <solver-secret> --from-file=<its-key>=<credential-file> --dry-run=client
      -o yaml | kubectl apply --server-side --force-conflicts -f -
    risk: safe
    url: https://cert-manager.io/docs/configuration/acme/dns01/
verify: certificate-is-ready
examples:
  match:
    - 'Warning  PresentError  1m  cert-manager-challenges  Error presenting challenge: failed to change Route 53 record set: AccessDenied'
    - 'error getting cloudflare secret: secret "dns-token" not found'
  no_match:
    - 'Presented challenge using DNS-01 challenge mechanism'
    - 'Error presenting challenge: Get "https://api.cloudflare.com/client/v4/zones": dial tcp 192.0.2.9:443: i/o timeout'
    - 'Error presenting challenge: admission webhook "validation.gatekeeper.sh" denied the request: [azurepolicy-container-limits] container <acmesolver> has no limits'
    - 'Error presenting challenge: azure.acme.example.org is forbidden: User "system:serviceaccount:cert-manager:cert-manager" cannot create resource "azure"'
