id: crd-stored-version-removed
kind: cause
severity: error
confidence: confirmed
title: 'The CRD being applied drops {{stored|a version}}, in which objects may still be stored'
cause: >-
  A CRD's status.storedVersions lists every version in which its objects were ever written, and neither the API server nor OLM
  accepts an update that drops a listed version. The upgrade skipped the release or the step that migrates the stored objects,
  or the CRD being applied is older than the installed one.
when:
  regex:
    - '(?:"(?P<crd>[\w.-]+)" is invalid: \[?)?status\.storedVersions\[\d+\]: Invalid value: "(?P<stored>\w+)"'
    - '(?:updating "(?P<crd>[\w.-]+)": )?new CRD removes version (?P<stored>\w+) that is listed as a stored version'
confirm:
  - summary: See which version the installed CRD stores objects in.
    command: kubectl get crd {{crd}} -o jsonpath='{.spec.versions[?(@.storage==true)].name}'
explains: [playbook-failed, reconcile-failed, helm-release-failed, olm-install-failed]
impact: true
remediations:
  - summary: >-
      If {{stored|that version}} is newer than those in your manifest, this is a downgrade. Keep the installed CRD, and use a
      release that has that version.
    risk: safe
  - summary: >-
      If this is an upgrade and the check prints {{stored|the old version}}, first upgrade to a release that serves both
      versions and stores the new one.
    risk: disruptive
    url: https://kubernetes.io/docs/tasks/extend-kubernetes/custom-resources/custom-resource-definition-versioning/
  - summary: >-
      Once the check prints a version that the new CRD keeps, rewrite every object, and only then leave that version alone in
      the list. Then upgrade again. The flag --subresource needs kubectl 1.24.
    command: kubectl get {{crd}} -A -o json | kubectl replace -f - && kubectl patch crd {{crd}} --subresource=status --type=merge -p '{"status":{"storedVersions":["<version-that-the-check-prints>"]}}'
    risk: disruptive
verify: object-is-accepted
examples:
  match:
    - 'The CustomResourceDefinition "widgets.example.test" is invalid: status.storedVersions[0]: Invalid value: "v1alpha1": must appear in spec.versions'
    - 'risk of data loss updating "widgets.example.test": new CRD removes version v1alpha1 that is listed as a stored version on the existing CRD'
  no_match:
    - 'storedVersions: [v1alpha1, v1]'
