id: eda-automation-server-url-missing
kind: cause
severity: error
confidence: confirmed
title: The EDA resource lacks automation_server_url
cause: >-
  The EDA spec must name the AWX or automation controller that rulebooks launch jobs on.
when:
  any:
    - regex:
        - 'automation_server_url: Required value'
        - missing required field "automation_server_url"
    # Any playbook may have a variable of this name.
    - regex: automation_server_url. is undefined
      near: /opt/ansible/roles/eda/|Kind=EDA\b
explains: [playbook-failed, manifest-field-missing]
impact: true
remediations:
  - summary: 'Add `automation_server_url: https://<awx-host>` under spec in the manifest, and apply it again.'
    command: kubectl -n {{namespace}} apply -f <manifest>
    risk: safe
    url: https://github.com/ansible/eda-server-operator/blob/main/README.md
verify:
  - summary: The resource is accepted, and its pods appear.
    command: kubectl -n {{namespace}} get eda,pods
    otherwise: Give the new error, or the operator's log, to awx-rca.
examples:
  match:
    - 'The EDA "eda" is invalid: spec.automation_server_url: Required value'
    - 'fatal: [localhost]: FAILED! => {"changed": false, "msg": "The task includes an option with an undefined variable. The error was: ''automation_server_url'' is undefined\n\nThe error appears to be in ''/opt/ansible/roles/eda/tasks/deploy_eda.yml''"}'
    - 'error validating data: ValidationError(EDA.spec): missing required field "automation_server_url" in com.ansible.eda.v1alpha1.EDA.spec'
  no_match:
    - '  automation_server_url: https://awx.corp.test'
    - 'fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: ''automation_server_url'' is undefined"}'
