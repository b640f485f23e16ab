id: patroni-endpoints-forbidden-on-openshift
kind: cause
severity: critical
confidence: likely
title: OpenShift forbids writing a pod address into Endpoints, as Patroni does for its leader
cause: >-
  Patroni keeps its leader lock in an Endpoints object together with the pod's address. OpenShift forbids addresses of the pod
  network there unless the service account has the endpoints/restricted permission, so no member can hold the lock and become
  primary. Any other operator that writes Endpoints needs the same permission.
when:
  regex: 'is forbidden: endpoint address \S+ is not allowed'
  # These need a permission of their own.
  without: endpointslices
explains: [postgres-unreachable, probe-failed, pod-not-ready, zalando-cluster-sync-failed, pgbackrest-no-primary, patroni-dcs-unreachable]
impact: true
fill:
  - use: find-the-postgres-cluster
  - all:
      - {object: Pod, as: writer_pod, same: subject}
      - let: {writer_account: writer_pod.spec.serviceAccountName}
remediations:
  - summary: >-
      If Patroni writes them, have it keep its lock in ConfigMaps. With Zalando's operator, set kubernetes_use_configmaps to true,
      give it the roles of its operator-service-account-rbac-openshift.yaml, and restart it. That changes every cluster of the
      operator: first scale each one that has a leader to one instance, or two primaries can result.
    risk: disruptive
    url: https://github.com/zalando/postgres-operator/issues/1702
  - summary: >-
      To keep Endpoints, let the service account that writes them name pod addresses. It can then point a Service at any pod in
      the cluster, past network isolation.
    command: >-
      kubectl -n {{db_namespace|<endpoints-namespace>}} create role restricted-endpoints --verb=create
      --resource=endpoints/restricted && kubectl -n {{db_namespace|<endpoints-namespace>}} create rolebinding restricted-endpoints --role=restricted-endpoints
      --serviceaccount={{namespace}}:{{writer_account|<service-account>}}
    undo: kubectl -n {{db_namespace|<endpoints-namespace>}} delete rolebinding,role restricted-endpoints
    risk: weakens-security
    url: https://github.com/timescale/helm-charts/issues/91
verify: failure-is-gone
examples:
  match:
    - 'endpoints "shop-db" is forbidden: endpoint address 10.128.4.17 is not allowed'
  no_match:
    - endpoints "shop-db" not found
    - 'endpointslices.discovery.k8s.io "shop" is forbidden: endpoint address 10.128.4.17 is not allowed'
