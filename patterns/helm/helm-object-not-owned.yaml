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
    - 'existing resource conflict: kind: (?P<object>\w+), namespace: (?P<namespace>[\w-]+)?, name: (?P<target>[\w.:-]+)'
    - 'existing resource conflict: namespace: (?P<namespace>[\w-]+)?, name: (?P<target>[\w.:-]+)(?:.*?Kind=(?P<object>\w+))?'
    - 'invalid ownership metadata; '
  # Before 3.2, Helm says this of the release's own object too, when an upgrade changes its apiVersion.
  without: a new resource that already exists
explains: [helm-release-failed, playbook-failed, reconcile-failed]
impact: true
fill:
  - regex: 'meta\.helm\.sh/release-name": must be set to "(?P<release>[^"]+)"'
    same: log
  - regex: 'meta\.helm\.sh/release-namespace": must be set to "(?P<release_namespace>[^"]+)"'
    same: log
  # kubectl ignores the namespace for an object that has none.
  - all:
      - expr: target != null
      - let: {object_namespace: "default(namespace, 'default')"}
remediations:
  - summary: >-
      If the release should manage the object, mark it so, and run Helm again. Helm 3.2 or later then overwrites it, and helm
      uninstall or a failed install with --atomic deletes it, with all that a Namespace, CRD or PVC holds. Helm 4 also needs
      --force-conflicts where its fields differ.
    command: kubectl -n {{object_namespace|<its-namespace>}} label {{object|<object-kind>}} {{target|<object-name>}} app.kubernetes.io/managed-by=Helm --overwrite && kubectl -n {{object_namespace|<its-namespace>}} annotate {{object|<object-kind>}} {{target|<object-name>}} meta.helm.sh/release-name={{release}} meta.helm.sh/release-namespace={{release_namespace|<release-namespace>}} --overwrite
    risk: disruptive
    url: https://github.com/helm/helm-www/blob/main/docs/helm/helm_install.md
  - summary: >-
      If something else must go on managing it, switch that object off in the values of the chart, or give it another name
      there. Prefer this for a Namespace or a CRD that others use.
    risk: safe
verify:
  - summary: The install or upgrade now ends without an error, and the last revision is a new one that is deployed.
    command: helm -n {{release_namespace|<release-namespace>}} history {{release}} --max 3
    otherwise: Helm names one such object at a time. Treat the next one in the same way.
examples:
  match:
    - 'Error: INSTALLATION FAILED: Unable to continue with install: ConfigMap "shop" in namespace "web" exists and cannot be imported into the current release: invalid ownership metadata; label validation error: missing key "app.kubernetes.io/managed-by": must be set to "Helm"; annotation validation error: missing key "meta.helm.sh/release-name": must be set to "shop"; annotation validation error: missing key "meta.helm.sh/release-namespace": must be set to "web"'
    - 'Error: rendered manifests contain a resource that already exists. Unable to continue with install: existing resource conflict: kind: ConfigMap, namespace: web, name: shop'
    - |
      Error: rendered manifests contain a resource that already exists. Unable to continue with install: existing resource conflict: namespace: web, name: shop, existing_kind: /v1, Kind=Service, new_kind: /v1, Kind=Service
  no_match:
    - |
      Error: rendered manifests contain a resource that already exists. Unable to continue with install: could not get information about the resource: secrets "shop" is forbidden: User "dana" cannot get resource "secrets"
    - 'Error from server (AlreadyExists): configmaps "shop" already exists'
    - |
      Error: UPGRADE FAILED: rendered manifests contain a new resource that already exists. Unable to continue with update: existing resource conflict: kind: Deployment, namespace: web, name: shop
