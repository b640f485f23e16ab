id: awx-job-resource-deleted
kind: cause
severity: error
confidence: confirmed
title: 'The job cannot start: it has no {{lacks|project or no inventory}}'
cause: >-
  The project or inventory that the job was to use has been deleted, or was never set. A template that prompts for its inventory
  may have none of its own, and then its workflow or workflow node must give one.
when:
  regex:
    - 'could not start because it does not have a valid (?P<lacks>inventory|project)'
    - 'because it was missing a related resource such as project or inventory'
explains: [awx-job-error]
impact: true
remediations:
  - summary: >-
      Select an inventory on the job template, and launch anew. Where the template prompts for one, select it on the workflow node or
      schedule instead.
    if: the inventory is missing
    when: {expr: "ifShown(lacks) == 'inventory'"}
    command: awx job_templates modify <template> --inventory <inventory>
    risk: safe
  - summary: Select a project that holds the playbook on the job template, and launch anew.
    if: the project is missing
    when: {expr: "ifShown(lacks) == 'project'"}
    command: awx job_templates modify <template> --project <project>
    risk: safe
  - summary: Check the other templates that used it. They have lost it too.
    if: a project or inventory was deleted
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/docsite/rst/userguide/job_templates.rst
verify: job-passes
examples:
  match:
    - 'Job could not start because it does not have a valid inventory.'
    - 'Job spawned from workflow could not start because it was missing a related resource such as project or inventory'
  no_match:
    - 'Job could not start because it was canceled.'
