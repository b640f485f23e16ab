id: cnpg-plugin-missing
kind: cause
severity: error
confidence: confirmed
title: A CloudNativePG cluster requires a plugin that the operator does not know
cause: >-
  The Cluster lists a plugin, such as Barman Cloud, that is not installed, is in another namespace than the operator, or is
  misspelt. The operator also passes over a plugin whose TLS Secrets are missing, as when cert-manager has not issued them. It
  stops reconciling the cluster until it has loaded the plugin.
when:
  any:
    - text: due to an unknown plugin being required
    - object: Cluster
      as: cluster
      where: cluster.status.phase.contains('unknown plugin')
      quote: 'phase: {{cluster.status.phase}}'
confirm:
  - summary: See which plugins there are, and in which namespace.
    command: kubectl get service -A -l cnpg.io/pluginName --show-labels
explains: [reconcile-failed]
impact: true
remediations:
  - summary: >-
      Install the plugin in the operator's namespace. If it is there, the name in spec.plugins and in externalClusters must be its
      cnpg.io/pluginName label.
    risk: safe
    url: https://github.com/cloudnative-pg/cloudnative-pg/blob/main/docs/src/cnpg_i.md
  - summary: >-
      If the name is right, see that the Secrets in the Service's cnpg.io/pluginClientSecret and cnpg.io/pluginServerSecret
      annotations exist, and repair cert-manager if not. The operator's log says why it skipped the plugin.
    risk: safe
verify: cnpg-cluster-is-healthy
examples:
  match:
    - 'phase: Cluster cannot proceed to reconciliation due to an unknown plugin being required'
  no_match:
    - 'phase: Cluster in healthy state'
