id: helm-object-not-owned
kind: cause
severity: error
confidence: confirmed
title: Helm does not own {{object|an object}} {{target|of the chart}}, which already exists outside the release
cause: >-
  The chart contains an object that is already in the cluster without Helm's ownership label and annotations. It was created
  by kubectl, Kustomize, an operator or an earlier install, and Helm refuses to overwrite what it does not own.
when:
  regex:
    - (?:(?P<object>\w+) "(?P<target>[^"]+)" in namespace "(?P<namespace>[^"]+)?" )?exists and cannot be imported into the current release
    - rendered manifests contain a (?:new )?resource that already exists
    - 'invalid ownership metadata; '
  # Helm starts with the same words when it could not look the object up.
  without: could not get information about the resource
explains: [helm-release-failed, playbook-failed, reconcile-failed]
impact: true
fill:
  - regex: 'meta\.helm\.sh/release-name": must be set to "(?P<release>[^"]+)"'
    same: log
  - regex: 'meta\.helm\.sh/release-namespace": must be set to "(?P<release_namespace>[^"]+)"'
    same: log
remediations:
  - summary: >-
      If the release should manage the object, mark it so, and run Helm again. Helm 3.2 or later then overwrites it, and helm
      uninstall deletes it. Helm 4 also needs --force-conflicts where its fields differ. From 3.17, --take-ownership adopts
      all such objects.
    command: kubectl -n {{namespace|default}} label {{object|<object-kind>}} {{target|<object-name>}} app.kubernetes.io/managed-by=Helm --overwrite && kubectl -n {{namespace|default}} annotate {{object|<object-kind>}} {{target|<object-name>}} meta.helm.sh/release-name={{release}} meta.helm.sh/release-namespace={{release_namespace|<release-namespace>}} --overwrite
    risk: disruptive
    url: https://github.com/helm/helm-www/blob/main/docs/helm/helm_install.md
  - summary: >-
      If something else must go on managing it, switch that object off in the values of the chart, or give it another name
      there.
    risk: safe
verify:
  - summary: The install or upgrade now ends without an error, and the last revision is a new one that is deployed.
    command: helm -n {{release_namespace|<release-namespace>}} history {{release}} --max 3
    otherwise: Helm names one such object at a time. Treat the next one in the same way.
examples:
  match:
    - 'Error: INSTALLATION FAILED: Unable to continue with install: ConfigMap "shop" in namespace "web" exists and cannot be imported into the current release: invalid ownership metadata; label validation error: missing key "app.kubernetes.io/managed-by": must be set to "Helm"; annotation validation error: missing key "meta.helm.sh/release-name": must be set to "shop"; annotation validation error: missing key "meta.helm.sh/release-namespace": must be set to "web"'
    - 'Error: rendered manifests contain a resource that already exists. Unable to continue with install: existing resource conflict: kind: ConfigMap, namespace: web, name: shop'
  no_match:
    - |
      Error: rendered manifests contain a resource that already exists. Unable to continue with install: could not get information about the resource: secrets "shop" is forbidden: User "dana" cannot get resource "secrets"
    - 'Error from server (AlreadyExists): configmaps "shop" already exists'
