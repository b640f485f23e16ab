id: olm-catalog-source-missing
kind: cause
severity: error
confidence: likely
title: 'CatalogSource {{catalog|named by the Subscription}} is missing or empty, or is in a namespace that it cannot use'
cause: >-
  spec.source or sourceNamespace is wrong, or the catalog is disabled or empty. A Subscription can use only catalogs in its
  own namespace or in the global one, which is openshift-marketplace on OpenShift and olm elsewhere.
when:
  regex:
    - targeted catalogsource (?P<catalog>\S+) missing
    - no operators found from catalog (?P<catalog>\S+) in namespace
confirm:
  - summary: List the catalogs.
    command: kubectl get catalogsource -A
explains: [olm-resolution-failed]
fill:
  - use: olm-object-at-fault
remediations:
  - summary: >-
      Name a catalog that exists and has the package. OLM may then upgrade the operator from it. If the name is right, create
      or enable that catalog instead, or get its pod ready.
    command: >-
      kubectl -n {{olm_namespace|<operator-namespace>}} patch subscriptions.operators.coreos.com
      {{olm_subscription|<its-subscription>}} --type=merge -p
      '{"spec":{"source":"<existing-catalog>","sourceNamespace":"<its-namespace>"}}'
    risk: disruptive
    url: https://github.com/operator-framework/olm-docs/blob/master/content/en/docs/Troubleshooting/subscription.md
verify: olm-operator-is-installed
examples:
  match:
    - 'CatalogSourcesUnhealthy=True UnhealthyCatalogSourceFound: targeted catalogsource olm/community missing'
    - 'constraints not satisfiable: no operators found from catalog main in namespace olm referenced by subscription shop'
  no_match:
    - all available catalogsources are healthy
