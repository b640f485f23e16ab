id: galaxy-hostname-missing
kind: cause
severity: error
confidence: confirmed
title: The Galaxy spec asks for an ingress but gives no hostname
cause: >-
  The operator builds the Ingress and the content URLs from hostname, so it stops when that is not set.
when:
  regex: The hostname must be specified when using ingress_type \w
explains: [playbook-failed]
impact: true
fill:
  - use: galaxy-resource-is-named
remediations:
  - summary: Set the public host name.
    command: >-
      kubectl -n {{namespace}} patch galaxy {{galaxy|<galaxy-name>}} --type=merge -p '{"spec": {"hostname": "<public-host>"} }'
    risk: safe
    url: https://github.com/ansible/galaxy-operator/blob/main/roles/galaxy-config/tasks/get_node_ip.yml
verify: aap-operator-run-succeeds
examples:
  match:
    - 'fatal: [localhost]: FAILED! => {"changed": false, "msg": "The hostname must be specified when using ingress_type ingress."}'
  no_match:
    - 'fatal: [localhost]: FAILED! => {"changed": false, "msg": "All assertions passed"}'
