id: awx-helm-value-required
kind: cause
severity: error
confidence: confirmed
title: The AWX operator chart needs the value {{key}}
cause: >-
  A block under customSecrets or customVolumes is enabled in the Helm values, but one of the values that it needs is empty, so
  the chart cannot be rendered.
when:
  regex: (?P<key>customSecrets\.[\w.]+|customVolumes\.[\w.]+|AWX\.spec\.hostname) is required!
  without: required "
explains: [helm-template-value-missing]
impact: true
remediations:
  - summary: >-
      Set {{key}} in your values file, or set enabled to false in the block that needs it. For AWX.spec.hostname, that is
      customSecrets.ingressTls with selfSignedCert. Run Helm again with that file.
    risk: safe
    url: https://github.com/ansible-community/awx-operator-helm/blob/main/README.md
verify: command-succeeds
examples:
  match:
    - 'Error: execution error at (awx-operator/templates/secrets/admin-password-secret.yaml:12:27): customSecrets.admin.password is required!'
  no_match:
    - 'Error: execution error at (shop/templates/a.yaml:1:2): image.tag is required!'
