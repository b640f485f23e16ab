id: awx-ee-uid-not-in-passwd
kind: cause
severity: error
confidence: likely
title: The job's user id has no entry in the execution environment's /etc/passwd
cause: >-
  The fault is the execution environment's, or the pod spec's. ssh and Ansible look up the current user. The image's entrypoint
  adds an entry for an arbitrary uid only if it runs and /etc/passwd is writable by group 0. A custom entrypoint, a command or
  runAsGroup in the pod spec, or a read-only root file system prevents that.
when:
  regex:
    - 'No user exists for uid \d+'
    - 'getpwuid\(\): uid not found: \d+'
  near: '/runner/|/var/lib/awx|UNREACHABLE!|via ssh|project directory|project using git'
  within: 10
  with: (?&awx-maybe-failed-on)
  not_near: (?&operator-roles-folder)
  from: (?&awx-job-containers)
explains: [playbook-failed, awx-project-sync-failed]
impact: true
remediations:
  - summary: >-
      In execution-environment.yml, set version: 3 and remove any entrypoint of your own. Build and register the image, and select
      it on the template.
    if: the image is your own
    command: ansible-builder build --tag <ee-image> && podman push <ee-image> && awx execution_environments create --name <ee-name> --image <ee-image>
    risk: safe
    url: https://ansible.readthedocs.io/projects/builder/en/latest/definition/
  - summary: >-
      Copy the container group's pod spec (Instance Groups > Customize pod specification) into pod-spec.yaml, give the worker args
      in place of command, remove runAsGroup and readOnlyRootFilesystem, and save it back.
    if: the pod spec sets one of those three
    command: awx instance_groups modify <container-group> --pod_spec_override "$(cat pod-spec.yaml)"
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/docsite/rst/administration/containers_instance_groups.rst
  - summary: >-
      Remove runAsUser and runAsGroup from the security context settings of the AWX resource, or use the default
      control_plane_ee_image. AWX's pods restart, which ends running jobs.
    if: this is an AWX project sync
    when: {use: awx-syncs-a-project}
    command: kubectl -n {{namespace}} edit awx {{awx_name}}
    risk: disruptive
verify: awx-job-or-sync-passes
examples:
  match:
    - 'fatal: [web1]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: No user exists for uid 1000680000"}'
    - 'fatal: [web1]: UNREACHABLE! => {"msg": "KeyError: ''getpwuid(): uid not found: 1000680000''"}'
  no_match:
    - 'No user exists for uid 1001'
