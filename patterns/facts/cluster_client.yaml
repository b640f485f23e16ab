id: cluster_client
kind: fact
title: Cluster client
scope: cluster
replaces: kubectl
subcommands:
  certificate: adm certificate
  cordon: adm cordon
  drain: adm drain
  taint: adm taint
  top: adm top
  uncordon: adm uncordon
when:
  all:
    - any:
        - fact: platform
          is: openshift
        - object: ClusterOperator
    - let:
        value: "'oc'"
examples:
  match:
    - 'pods "awx-web-" is forbidden: unable to validate against any security context constraint: [provider "anyuid": Forbidden]'
  no_match:
    - 'Server Version: v1.28.9-eks-036c24b'
