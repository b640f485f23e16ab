id: acme-rate-limited
kind: cause
severity: error
confidence: confirmed
title: The ACME server, such as Let's Encrypt, is rate-limiting requests
cause: >-
  The ACME server refuses new orders or accounts for now, and the message says which limit it is. Too many validations failed, too
  many accounts or certificates were made, or the same names were issued too often, which happens when the certificate's Secret is
  deleted at every reinstall. Retrying does not help until the limit's window has passed. "Service busy" means only that the
  server is overloaded.
when:
  regex:
    - urn:(?:ietf:params:)?acme:error:rateLimited
    - too many certificates (?:\(\d+\) )?already issued
    - too many failed authorizations (?:recently|\(\d+\) for)
cleared_by:
  use: certificate-was-issued
explains: [ingress-tls-secret-missing, certificate-not-ready]
remediations:
  - summary: Wait until the time in the message, or some minutes if the service is busy, and keep the certificate's Secret across reinstalls.
    risk: safe
    url: https://letsencrypt.org/docs/rate-limits/
  - summary: While you wait, repair any failing challenge against the staging server.
    risk: safe
    url: https://letsencrypt.org/docs/staging-environment/
verify:
  - summary: >-
      After the time in the message, cert-manager tries again by itself, up to 32 hours later, and the Certificate shows READY
      True.
    command: kubectl get certificates.cert-manager.io -A
    otherwise: Once that time has passed, ask for an attempt at once with `cmctl renew`.
examples:
  match:
    - 'Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many certificates already issued for this exact set of domains'
    - too many certificates (5) already issued for this exact set of domains in the last 168 hours
    - 'Error creating new order :: too many failed authorizations recently: see https://letsencrypt.org/docs/failed-validation-limit/'
  no_match:
    - 'toomanyrequests: You have reached your pull rate limit.'
