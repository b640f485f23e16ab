id: operator-namespace-not-watched
kind: cause
severity: error
confidence: likely
title: The operator needs an object in a namespace that it does not watch
cause: >-
  The operator's cache is restricted to some namespaces (WATCH_NAMESPACE, or the OperatorGroup's targets), and a reconcile
  asked for an object outside them. controller-runtime refuses the read whatever RBAC allows.
when:
  regex: '(?:unable to (?:get|list): (?P<other_namespace>[a-z0-9-]+)\S* )?because of unknown namespace for the cache'
explains: [reconcile-failed, playbook-failed]
fill:
  - use: keeper-of-the-workload
remediations:
  - summary: Move the object that the error names into a namespace that the operator watches.
    risk: disruptive
  - summary: >-
      If the operator takes a list in WATCH_NAMESPACE, first bind its role in that namespace, or it will fail to start. Then
      add the namespace to the list. Under OLM, add it to the targetNamespaces of the OperatorGroup instead. {{owner_note|If a
      chart or an operator manages it, make the change there.}}
    command: kubectl -n {{namespace}} set env {{workload}} -c {{container}} WATCH_NAMESPACE=<present-namespaces>,{{other_namespace|<other-namespace>}}
    risk: disruptive
  - summary: >-
      If the operator already watches all namespaces, or the error names none, this is a bug in its code: upgrade it.
    risk: disruptive
    url: https://github.com/opensearch-project/opensearch-k8s-operator/issues/1062
verify: reconcile-error-stops
examples:
  match:
    - 'ERROR Reconciler error {"error": "unable to get: billing/db because of unknown namespace for the cache"}'
  no_match:
    - 'INFO Watching namespaces {"namespaces": ["shop"]}'
