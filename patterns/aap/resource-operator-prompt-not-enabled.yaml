id: resource-operator-prompt-not-enabled
kind: cause
severity: error
confidence: confirmed
title: The {{sort|job}} template does not allow {{field|a field}} to be set at launch
cause: >-
  The AnsibleJob, or a job_launch or workflow_launch task, passes a value that the template does not prompt for. AWX would ignore
  it, so the module refuses to launch.
when:
  regex: The field (?P<field>\w+) was specified but the (?P<sort>workflow job|job) template does not allow for it to be overridden
explains: [playbook-failed, job-failed]
impact: true
fill:
  - let:
      prompt: >-
        'ask_' + (field == 'extra_vars' ? 'variables' : field == 'credentials' ? 'credential' : field == 'job_tags' ? 'tags' : field)
        + '_on_launch'
      templates: "sort == 'job' ? 'job_templates' : 'workflow_job_templates'"
remediations:
  - if: its value is always the same
    summary: Stop passing {{field|that field}}, and set it in the template.
    risk: safe
    url: https://github.com/ansible/awx-resource-operator/blob/devel/README.md
  - summary: >-
      Turn on Prompt on launch for it. Everyone who may launch the template can then set it, and with extra variables
      can override any variable of the playbook. Behind the gateway of AAP 2.5 and later, the path starts with /api/controller/v2/.
    command: >-
      curl -sS -u <admin-user> -X PATCH -H 'Content-Type: application/json' -d '{"{{prompt|<ask-field-on-launch>}}": true}'
      https://<awx-host>/api/v2/{{templates|job_templates}}/<template-id>/
    risk: weakens-security
    undo: >-
      curl -sS -u <admin-user> -X PATCH -H 'Content-Type: application/json' -d '{"{{prompt|<ask-field-on-launch>}}": false}'
      https://<awx-host>/api/v2/{{templates|job_templates}}/<template-id>/
verify:
  - summary: Launch it again, with a new AnsibleJob if that is how you launch it. The job starts.
    otherwise: The new message names the next field that needs a prompt.
examples:
  match:
    - 'fatal: [localhost]: FAILED! => {"changed": false, "msg": "The field extra_vars was specified but the job template does not allow for it to be overridden"}'
    - The field limit was specified but the workflow job template does not allow for it to be overridden
  no_match:
    - 'fatal: [localhost]: FAILED! => {"changed": false, "msg": "All assertions passed"}'
