id: olm-min-kube-version
kind: cause
severity: error
confidence: confirmed
title: The operator needs Kubernetes {{needed|of a newer version}}, and the cluster runs {{found|an older one}}
cause: >-
  The ClusterServiceVersion sets minKubeVersion above the version of the API server, so OLM leaves it Pending.
when:
  all:
    - regex: 'minKubeVersion \((?P<needed>[^)]+)\) > server version(?: \((?P<found>[^)]+)\))?'
    - use: subject-is-no-further-copy
explains: [olm-requirements-not-met]
fill:
  - use: olm-object-at-fault
remediations:
  - summary: Upgrade the cluster to Kubernetes {{needed|of that version}} or later. OLM goes on by itself.
    risk: disruptive
    url: https://github.com/operator-framework/operator-lifecycle-manager/issues/2000
  - summary: >-
      To stay on this cluster version, remove the Subscription and the Pending CSV. Subscribe again to a channel that supports
      it, or to an older startingCSV with installPlanApproval set to Manual. CRDs and custom resources stay. If this was an
      upgrade, the older CSV blocks a new Subscription until it is deleted too, which stops the operator meanwhile.
    command: >-
      kubectl -n {{olm_namespace|<operator-namespace>}} delete
      subscriptions.operators.coreos.com/{{olm_subscription|<its-subscription>}} csv/{{olm_csv|<its-csv>}}
    risk: disruptive
verify: olm-operator-is-installed
examples:
  match:
    - 'CSV version requirement not met: minKubeVersion (1.29.0) > server version (1.27.6)'
  no_match:
    - CSV minKubeVersion (1.25.0) less than server version (v1.27.6)
