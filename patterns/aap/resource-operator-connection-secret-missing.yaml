id: resource-operator-connection-secret-missing
kind: cause
severity: error
confidence: confirmed
title: The AWX resource operator cannot find the connection Secret of a resource
cause: >-
  An AnsibleJob, JobTemplate or similar resource names a Secret with the AWX host and token, which must be in its own namespace.
  Older operator builds read the name only from tower_auth_secret, not connection_secret. A JobTemplate that sets both fields, or
  neither, gets "Tower Secret must exist" even though the Secret is there.
when:
  any:
    - text: Tower Secret must exist
      without: fail_msg
    - regex: (?P<field>tower_auth_secret)' is undefined
      without: (?&not-an-operators-task)
    - regex: "'(?P<field>connection_secret)' is undefined"
      near: (?&operator-roles-folder)|tower\.ansible\.com
      within: 20
explains: [playbook-failed]
impact: true
remediations:
  - if: the error says that a field is undefined
    when: {expr: field != null}
    summary: >-
      Name the Secret in {{field|that field}}. An AnsibleJob does not start its runner twice, so for that kind create a new one
      with the field set.
    command: >-
      kubectl -n <resource-namespace> patch <resource-kind> <resource-name> --type=merge -p '{"spec":
      {"{{field|connection_secret}}": "<secret>"} }'
    risk: safe
  - if: the Secret does not exist in the resource's namespace
    summary: Create it there, under the name that the spec gives.
    command: >-
      kubectl -n <resource-namespace> create secret generic <secret> --from-literal=host=https://<awx-host>
      --from-literal=token='<token>'
    risk: safe
    url: https://github.com/ansible/awx-resource-operator/issues/141
  - if: the error is "Tower Secret must exist"
    when: {expr: field == null}
    summary: If the Secret is there, and the spec has both fields or neither, name it in connection_secret only.
    command: >-
      kubectl -n <resource-namespace> patch <resource-kind> <resource-name> --type=merge -p '{"spec": {"connection_secret": "<secret>",
      "tower_auth_secret": null} }'
    risk: safe
verify: aap-operator-run-succeeds
examples:
  match:
    - 'fatal: [localhost]: FAILED! => {"changed": false, "msg": "Tower Secret must exist"}'
    - 'fatal: [localhost]: FAILED! => {"changed": false, "msg": "The task includes an option with an undefined variable. The error was: ''tower_auth_secret'' is undefined"}'
    - 'fatal: [localhost]: FAILED! => {"changed": false, "msg": "The task includes an option with an undefined variable. The error was: ''connection_secret'' is undefined. The error appears to be in ''/opt/ansible/roles/job/tasks/main.yml''"}'
  no_match:
    - |
      fatal: [web1]: FAILED! => {"msg": "'connection_secret' is undefined"}
    - 'fatal: [localhost]: FAILED! => {"changed": false, "msg": "All assertions passed"}'
    - 'fatal: [localhost]: FAILED! => {"msg": "''connection_secret'' is undefined"}'
