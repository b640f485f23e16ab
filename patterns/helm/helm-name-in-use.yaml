id: helm-name-in-use
kind: cause
severity: error
confidence: confirmed
title: A Helm release with this name already exists in the namespace
cause: >-
  helm install was run for a name that has a release record, perhaps a failed one, or a pending or uninstalled one that helm
  list of Helm 3 does not show.
when:
  regex:
    - cannot re-?use a name that is still in use
    - a release named \S+ already exists
confirm:
  - summary: See the revisions of the release and their states.
    command: helm -n {{namespace}} history {{release}}
explains: [helm-release-failed, playbook-failed, reconcile-failed]
fill:
  - use: helm-command-line
remediations:
  - summary: If the release is another application, install under another name.
    risk: safe
  - summary: >-
      If it is the one that you mean, upgrade it, passing all your values again. A pending release must be rolled back first.
    command: helm -n {{namespace}} upgrade --install {{release}} {{chart_ref|<chart>}} --version <chart-version> -f <values-file>
    risk: disruptive
    url: https://github.com/helm/helm-www/blob/main/docs/helm/helm_upgrade.md
verify: helm-release-is-deployed
examples:
  match:
    - 'Error: INSTALLATION FAILED: cannot re-use a name that is still in use'
    - 'Error: a release named shop already exists.'
  no_match:
    - 'listen tcp :80: bind: address already in use'
