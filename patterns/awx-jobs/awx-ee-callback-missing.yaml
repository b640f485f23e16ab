id: awx-ee-callback-missing
kind: cause
severity: error
confidence: likely
title: Ansible cannot load ansible-runner's awx_display callback
cause: >-
  ansible-runner, which AWX and ansible-navigator use, passes this callback plugin to Ansible by path, and Ansible did not find it
  there. The execution environment has an ansible-runner whose layout differs from the one that started the job, or the container
  cannot read the job's artifacts directory, where the plugin is copied.
when:
  text: 'Invalid callback for stdout specified: awx_display'
explains: [playbook-failed]
impact: true
remediations:
  - summary: >-
      In execution-environment.yml, set ansible_runner: {package_pip: ansible-runner} under dependencies, for a current release.
      Build and register the image, and select it on the template or inventory source.
    if: the image has an old ansible-runner
    command: ansible-builder build --tag <ee-image> && podman push <ee-image> && awx execution_environments create --name <ee-name> --image <ee-image>
    risk: safe
    url: https://github.com/ansible/awx/issues/12023
  - summary: >-
      Let the container's user read the folder that is mounted on /runner. With Docker, run the container with your own user id, or
      use podman.
    if: a warning before it says "Permission denied" for /runner/artifacts
    risk: safe
    url: https://github.com/ansible/ansible-navigator/issues/1448
verify: awx-job-or-sync-passes
examples:
  match:
    - 'ERROR! Invalid callback for stdout specified: awx_display'
  no_match:
    - 'ERROR! Invalid callback for stdout specified: dense'
