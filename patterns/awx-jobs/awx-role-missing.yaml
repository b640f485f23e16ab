id: awx-role-missing
kind: cause
severity: error
confidence: likely
title: Ansible cannot find the role {{role|that the playbook uses}}
cause: >-
  The name is misspelt, or the role is not where Ansible looks. An AWX job sees the project's files, its image, and what the
  project sync installed from a requirements.yml. That install is skipped when the organization has no Galaxy credential or role download is turned off. Roles kept outside
  the playbook's directory also need roles_path in the project's ansible.cfg.
when:
  regex: "the role '(?P<role>[^']+)' was not found"
  not_near: (?&operator-roles-folder)
  from: (?&awx-job-containers)
explains: [playbook-failed]
impact: true
remediations:
  - summary: Correct the name in the playbook. A role from a collection is named namespace.collection.role.
    if: it is misspelt
    risk: safe
  - summary: >-
      List {{role|the role}} in roles/requirements.yml, with src: for a git repository, or its collection
      in collections/requirements.yml, push, and sync. AWX reads neither file for a manual project.
    if: the role comes from Galaxy or another repository
    command: awx projects update <project> --monitor
    risk: safe
    url: https://github.com/ansible/awx/issues/8977
  - use: awx-add-a-galaxy-credential
  - summary: Set roles_path under [defaults] in an ansible.cfg at the top of the project.
    if: the role is in the project, but not in roles/ beside the playbook
    risk: safe
  - summary: Install the roles where Ansible runs.
    if: the playbook ran outside AWX
    command: ansible-galaxy role install -r <requirements-file>
    risk: safe
verify: job-passes
examples:
  match:
    - "ERROR! the role 'corp.nginx' was not found in /runner/project/roles:/runner/requirements_roles"
  no_match:
    - "ERROR! The requested handler 'restart' was not found in either the main handlers list"
