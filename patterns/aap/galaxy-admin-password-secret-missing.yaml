id: galaxy-admin-password-secret-missing
kind: cause
severity: error
confidence: confirmed
title: Galaxy's admin password Secret {{secret|named in the spec}} does not exist
cause: >-
  When admin_password_secret is set, the Galaxy operator does not generate a password. It expects that Secret in the same
  namespace.
when:
  regex: The specified admin password secret '(?P<secret>[\w.-]+)' does not exist
explains: [playbook-failed]
impact: true
remediations:
  - summary: Create the Secret, beside the Galaxy resource. The operator then gives the user admin this password, even if it has one.
    command: kubectl -n {{namespace}} create secret generic {{secret}} --from-literal=password='<password>'
    risk: safe
    url: https://github.com/ansible/galaxy-operator/blob/main/roles/common/tasks/admin_password_configuration.yml
verify: aap-operator-run-succeeds
examples:
  match:
    - 'fatal: [localhost]: FAILED! => {"changed": false, "msg": "The specified admin password secret ''hub-admin'' does not exist."}'
  no_match:
    - 'fatal: [localhost]: FAILED! => {"changed": false, "msg": "All assertions passed"}'
