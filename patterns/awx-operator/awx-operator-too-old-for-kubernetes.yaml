id: awx-operator-too-old-for-kubernetes
kind: cause
severity: critical
confidence: possible
title: This AWX operator (0.13 or older) does not work on Kubernetes 1.22 and later
cause: >-
  Operators up to 0.13.0 are built on operator-sdk 0.x and create their RoleBinding and Ingress through v1beta1 APIs, which
  Kubernetes 1.22 removed. On such a cluster PostgreSQL starts, but the Apply Resources task fails on every reconcile and the
  AWX pods never appear.
when:
  any:
    - all:
        - text: event runner on failed
          with: (?s)"awx-controller".*controller-runtime@v0\.6\.0
        - unless:
            - use: operator-task-failed
              without: censored|v1beta1|One or more items failed
    - all:
        - text: 'failed: [localhost] (item=None)'
          near: resources_configuration\.yml:20\s+(?:(?&hidden-item-passed)){2}(?&hidden-item-failed)
          within: 10
        # Up to 0.20.0 the task is on that line, and its third item can fail for lack of rights.
        - unless:
            - {fact: awx_operator_version, version: '>=0.14.0'}
    - regex: Failed to find exact match for (?:rbac\.authorization\.k8s\.io/v1beta1\.RoleBinding|extensions/v1beta1\.Ingress)
      near: item=(?:tower_)?(?:service_account|ingress)|roles/installer
    - all:
        - signature: playbook-failed
        - fact: awx_operator_version
          version: <0.14.0
        - fact: kubernetes_version
          version: '>=1.22'
confirm:
  - summary: Check whether the server is 1.22 or later.
    command: kubectl version
    when:
      fact: kubernetes_version
      version: '>=1.22'
  - summary: Check that the operator is 0.13.0 or older. A later one that lacks rights can fail at the same task.
    command: kubectl get deployments -A -o wide | grep 'awx-operator:'
    when:
      any:
        - {fact: awx_operator_version, version: '<0.14.0'}
        - text: controller-runtime@v0.6.0
        - regex: Failed to find exact match for (?:rbac\.authorization\.k8s\.io/v1beta1\.RoleBinding|extensions/v1beta1\.Ingress)
explains: [awx-operator-task-censored, api-version-removed, awx-apply-ingress-failed]
scope: namespace
impact: true
remediations:
  - summary: >-
      On Kubernetes 1.22 or later, back up the database and the Secrets of AWX. Remove the old operator from the default namespace,
      and leave the CRD and the AWX resource.
    command: kubectl -n default delete deployment,serviceaccount,clusterrolebinding,clusterrole awx-operator
    risk: disruptive
    url: https://github.com/ansible/awx-operator/blob/2.19.1/docs/upgrade/upgrading.md
  - summary: Install operator 0.14.0 or later in the namespace of the AWX resource. It upgrades AWX too.
    command: git clone --branch <release-tag> https://github.com/ansible/awx-operator.git && cd awx-operator && NAMESPACE=<namespace-of-awx> make deploy
    risk: disruptive
    url: https://github.com/ansible/awx-operator/issues/494
  - summary: If the new operator pod cannot pull its kube-rbac-proxy image, which is no longer published, use the author's copy.
    command: kubectl -n <namespace-of-awx> set image deployment/awx-operator-controller-manager kube-rbac-proxy=quay.io/brancz/kube-rbac-proxy:v0.15.0
    risk: disruptive
verify:
  - summary: The list has the pods of AWX, not only the database, and all are ready or Completed.
    command: kubectl get pods -A -l app.kubernetes.io/managed-by=awx-operator
    otherwise: Give the new operator's log to awx-rca or to whoever helps you.
examples:
  match:
    - '{"level":"error","msg":"Reconciler error","controller":"awx-controller","error":"event runner on failed","stacktrace":"pkg/mod/sigs.k8s.io/controller-runtime@v0.6.0/pkg/internal/controller/controller.go:258"}'
    - |
      TASK [installer : Apply Resources] ***
      task path: /opt/ansible/roles/installer/tasks/resources_configuration.yml:20
      ok: [localhost] => (item=None) => {"censored": "hidden"}
      ok: [localhost] => (item=None) => {"censored": "hidden"}
      failed: [localhost] (item=None) => {"censored": "hidden"}
      ok: [localhost] => (item=None) => {"censored": "hidden"}
      ok: [localhost] => (item=None) => {"censored": "hidden"}
      failed: [localhost] (item=None) => {"censored": "hidden"}
      fatal: [localhost]: FAILED! => {"censored": "hidden"}
    - |
      Server Version: v1.24.3
      failed: [localhost] (item=service_account) => {"msg": "Failed to find exact match for rbac.authorization.k8s.io/v1beta1.RoleBinding by [kind, name, singularName, shortNames]"}
  no_match:
    - |
      Server Version: v1.20.9
      {"level":"error","msg":"Reconciler error","controller":"awx-controller","error":"event runner on failed","stacktrace":"pkg/mod/sigs.k8s.io/controller-runtime@v0.6.0/pkg/internal/controller/controller.go:258"}
