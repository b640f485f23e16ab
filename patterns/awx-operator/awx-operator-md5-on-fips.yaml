id: awx-operator-md5-on-fips
kind: cause
severity: error
confidence: confirmed
title: The operator uses MD5, which this FIPS cluster does not allow
cause: >-
  Operators 1.3.0, 2.0.0 and 2.0.1 compute MD5 checksums of their configuration for the pod annotations. FIPS mode disables MD5, so
  the Deployment template cannot be rendered.
when:
  all:
    - text: MD5 not available
      near: Apply deployment resources|roles/installer
    - use: awx-is-no-sibling-product
explains: [playbook-failed]
impact: true
fill:
  - use: awx-name-the-instance
  - let: {fixed_in: "'2.1.0'"}
remediations:
  - summary: Upgrade to operator 2.1.0 or later, which uses SHA-1 for all of them.
    risk: disruptive
    url: https://github.com/ansible/awx-operator/pull/1260
  - use: awx-upgrade-with-kustomize
  - use: awx-upgrade-with-helm
  - use: awx-replace-the-sidecar
verify: awx-reconciles
examples:
  match:
    - |
      TASK [Apply deployment resources] ***
      fatal: [localhost]: FAILED! => {"msg": "MD5 not available.  Possibly running in FIPS mode"}
  no_match:
    - 'ValueError: MD5 not available.  Possibly running in FIPS mode'
