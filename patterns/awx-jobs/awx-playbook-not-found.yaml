id: awx-playbook-not-found
kind: cause
severity: error
confidence: likely
title: 'The playbook {{playbook|of the job template}} is not found where Ansible looks, in AWX the project''s checkout'
cause: >-
  The file is not in the revision that the job used: it was moved or renamed, is on another branch, or the project has not been
  synced since. For a manual project, the directory must exist in /var/lib/awx/projects of the task pod too, which needs
  projects_persistence. When a template is saved, AWX says the same of a file that it does not take for a playbook.
when:
  regex:
    - 'the playbook: (?P<playbook>\S+\.ya?ml) could not be found'
    - 'Playbook not found for project'
  not_near: (?&operator-roles-folder)
  from: (?&awx-job-containers)
explains: [playbook-failed]
impact: true
remediations:
  - summary: Sync the project, and select the playbook by its path from the top of the repository, on the project's branch.
    if: this is AWX, and the project comes from source control
    command: awx projects update <project> --monitor && awx job_templates modify <template> --playbook <playbook-path>
    risk: safe
    url: https://github.com/ansible/awx/issues/8755
  - summary: >-
      Give the file a .yml or .yaml name and a hosts: or import_playbook: line, and keep it out of hidden folders and those named roles,
      tasks, group_vars or host_vars. Then sync the project.
    if: the file is there, but the template cannot be saved
    when:
      all:
        - {text: Playbook not found for project, same: log}
        - use: awx-keeps-the-if
    risk: safe
  - use: awx-persist-the-projects
  - summary: Run ansible-playbook from the playbook's folder, or give its whole path.
    if: you ran it yourself, outside AWX
    when: {expr: onlyRulesOut(playbook != null)}
    risk: safe
verify: job-passes
examples:
  match:
    - 'ERROR! the playbook: site.yml could not be found'
    - '{"playbook": ["Playbook not found for project."]}'
  no_match:
    - 'ERROR! the playbook: site.yml does not appear to be a file'
    - 'ERROR! the playbook: inventory.ini could not be found'
