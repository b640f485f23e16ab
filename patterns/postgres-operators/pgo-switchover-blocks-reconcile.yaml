id: pgo-switchover-blocks-reconcile
kind: cause
severity: error
confidence: confirmed
title: A switchover that cannot be done keeps Crunchy PGO from reconciling the cluster
cause: >-
  The PostgresCluster has switchover enabled and a trigger-switchover annotation that was never carried out, because the cluster
  has a single instance or the target is not named or does not exist. The operator stops at that error on every pass, before it
  creates or repairs any instance.
when:
  text:
    - Need more than one instance to switchover
    - TargetInstance was specified but not found in the cluster
    - TargetInstance required when running failover
explains: [reconcile-failed]
impact: true
fill:
  - use: find-the-postgres-cluster
  - maybe:
      regex: '(?:instance to switchover|not found in the cluster|when running failover)".* name=(?P<logged_name>[a-z0-9.-]+) namespace=(?P<logged_namespace>[a-z0-9-]+)'
      same: log
  - let: {db_cluster: "default(logged_name, db_cluster)"}
remediations:
  - summary: >-
      Withdraw the request, in your manifest too. Enabling it again carries it out at once, so wait until a replica is ready.
      targetInstance takes the name of that replica's pod without the final -0.
    command: >-
      kubectl -n {{logged_namespace|<cluster-namespace>}} patch postgrescluster {{db_cluster|<cluster-name>}} --type=merge -p
      '{"spec":{"patroni":{"switchover":{"enabled":false}}}}'
    risk: safe
    url: https://github.com/CrunchyData/postgres-operator/blob/main/internal/controller/postgrescluster/patroni.go
verify:
  - summary: The error stops, and the cluster has as many instances as its spec asks for.
    command: kubectl get pods -A -l postgres-operator.crunchydata.com/instance
    otherwise: Give the PostgresCluster as YAML and the operator's log to awx-rca or to whoever helps you.
examples:
  match:
    - 'level=error msg="Reconciler error" controller=postgrescluster error="Need more than one instance to switchover" name=shop namespace=shop'
    - 'level=error msg="Reconciler error" error="TargetInstance was specified but not found in the cluster"'
    - 'level=error msg="Reconciler error" error="TargetInstance required when running failover"'
  no_match:
    - 'level=debug msg="switched over" name=shop'
