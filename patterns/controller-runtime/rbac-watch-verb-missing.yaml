id: rbac-watch-verb-missing
kind: cause
severity: error
confidence: possible
title: 'RBAC: the controller can list {{resource}} but seems not to be allowed to watch them'
cause: >-
  client-go reports a refused watch only as "unknown". The service account's role grants list but lacks the watch permission,
  so the controller sees changes late or never. The same line appears for a moment when the API server restarts.
when:
  regex: 'Failed to watch(?: [^:]+: |" err=")unknown \(get (?P<resource>[\w.-]+)\)'
confirm:
  - summary: >-
      Ask on behalf of the controller's service account. If it watches only one namespace, give that with -n in place of -A.
    command: kubectl auth can-i watch {{resource}} -A --as={{pod_account|system:serviceaccount:<its-namespace>:<service-account>}}
explained_by: [rbac-forbidden]
fill:
  - use: account-of-the-pod
remediations:
  - summary: Add the verb watch to the rule that grants list on {{resource}}, in the chart or manifest of the controller.
    risk: safe
    url: https://kubernetes.io/docs/reference/access-authn-authz/rbac/
  - summary: If the controller lists them in all namespaces, a role of its own grants that at once.
    command: kubectl create clusterrole <controller>-watch-{{resource}} --verb=watch --resource={{resource}} --dry-run=client -o yaml | kubectl auth reconcile -f - && kubectl create clusterrolebinding <controller>-watch-{{resource}} --clusterrole=<controller>-watch-{{resource}} --user={{pod_account|system:serviceaccount:<its-namespace>:<service-account>}} --dry-run=client -o yaml | kubectl auth reconcile -f -
    risk: safe
verify: reconcile-error-stops
examples:
  match:
    - 'E0304 10:00:00.000000       1 reflector.go:147] Failed to watch *v1.Secret: unknown (get secrets)'
    - 'E0304 10:00:00.000000       1 reflector.go:200] "Failed to watch" err="unknown (get secrets)" type="*v1.Secret"'
  no_match:
    - 'W0304 10:00:00.000000       1 reflector.go:347] watch of *v1.Secret ended with: too old resource version: 100 (200)'
