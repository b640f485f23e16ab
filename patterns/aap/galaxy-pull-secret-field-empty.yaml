id: galaxy-pull-secret-field-empty
kind: cause
severity: error
confidence: confirmed
title: The Galaxy spec declares image_pull_secret or image_pull_secrets with no value
cause: >-
  A bare image_pull_secret or image_pull_secrets key is null, which the operator refuses.
when:
  text: will not be used, their declarations should be removed
explains: [playbook-failed]
impact: true
fill:
  - use: galaxy-resource-is-named
remediations:
  - summary: Remove the one that is empty from the resource, and from your manifest.
    command: >-
      kubectl -n {{namespace}} patch galaxy {{galaxy|<galaxy-name>}} --type=merge -p '{"spec": {"<the-empty-field>": null} }'
    risk: safe
    url: https://github.com/ansible/galaxy-operator/blob/main/roles/common/tasks/main.yml
verify: aap-operator-run-succeeds
examples:
  match:
    - 'fatal: [localhost]: FAILED! => {"changed": false, "msg": "If image_pull_secret or image_pull_secrets will not be used, their declarations should be removed."}'
  no_match:
    - 'fatal: [localhost]: FAILED! => {"changed": false, "msg": "All assertions passed"}'
