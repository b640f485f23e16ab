id: awx-execution-node-podman-missing
kind: cause
severity: error
confidence: confirmed
title: podman is not installed, or does not start, on the execution node or other instance that ran the job
cause: >-
  Outside a container group, ansible-runner starts each job in a podman container, and podman --version failed for the user that
  runs receptor. It is missing from the PATH, or exits with an error such as a ~/.config directory owned by another user. The
  health check does not use podman, so the node still shows as Ready. AWX's own pods on Kubernetes have no podman.
when:
  text: 'Unable to find process isolation executable: podman'
confirm:
  - summary: Run it on the node as receptor's user. If it is installed, this prints what stops it.
    command: sudo -iu awx podman --version
explains: [awx-job-stream-broken, awx-ee-stray-output]
impact: true
remediations:
  - summary: Install podman on the node. On Debian and Ubuntu, use apt-get.
    if: it is not installed
    command: sudo dnf install podman
    risk: safe
    url: https://github.com/ansible/awx/issues/14341
  - summary: Give the user its own ~/.config.
    if: podman says that another user owns it
    command: 'sudo chown -R awx: ~awx/.config'
    risk: safe
    url: https://github.com/ansible/awx/issues/15182
  - summary: Give the template a container group, or a group of execution nodes, as its instance group.
    if: the job's execution node is AWX's own task pod
    risk: safe
verify: awx-podman-runs
examples:
  match:
    - 'Unable to find process isolation executable: podman'
  no_match:
    - 'Unable to find process isolation executable: bwrap'
