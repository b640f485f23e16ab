id: awx-execution-node-podman-session
kind: cause
severity: error
confidence: likely
title: Rootless podman cannot use its runtime directory, or the state that it keeps there
cause: >-
  Rootless podman keeps its state under /run/user/UID, which systemd removes when the user's last session ends unless lingering is
  on. Podman then cannot create the directory, or finds stale state from before a reboot, and on an AWX execution node every job
  fails at once. After su or sudo without a login, XDG_RUNTIME_DIR still names the first user's directory.
when:
  regex:
    - 'creating tmpdir: mkdir /run/user/\d+'
    - 'XDG_RUNTIME_DIR directory "[^"]+" is not owned by the current user'
    - 'try resetting the pause process with'
    - 'current system boot ID differs from cached boot ID'
    - 'cannot re-exec process to join the existing user namespace'
  without: no space left|quota exceeded
  from: (?&awx-job-containers)
explains: [awx-job-stream-broken]
impact: true
remediations:
  - summary: >-
      Start podman from a login of its own user, as with sudo -iu, and remove an XDG_RUNTIME_DIR that names another user's id from
      its profile or service.
    if: XDG_RUNTIME_DIR belongs to another user
    when: {text: is not owned by the current user, same: log}
    risk: safe
  - summary: Turn on lingering for the user that runs podman. On an AWX execution node, that is awx.
    command: sudo loginctl enable-linger <podman-user>
    risk: safe
    url: https://github.com/containers/podman/blob/main/troubleshooting.md
  - summary: >-
      Remove any directory that the message tells you to, and reset podman's state, which stops that user's containers. On an
      execution node, this ends running jobs.
    command: sudo -iu <podman-user> podman system migrate
    risk: disruptive
    url: https://github.com/containers/podman/blob/main/troubleshooting.md
verify: awx-podman-runs
examples:
  match:
    - 'Error: creating tmpdir: mkdir /run/user/1001: permission denied'
    - 'ERRO[0000] XDG_RUNTIME_DIR directory "/run/user/0" is not owned by the current user'
    - 'ERRO[0000] invalid internal status, try resetting the pause process with "podman system migrate": could not find any running process: no such process'
    - 'Error: current system boot ID differs from cached boot ID; an unhandled reboot has occurred.'
    - 'Error: cannot re-exec process to join the existing user namespace'
  no_match:
    - 'Error: creating tmpdir: disk quota exceeded'
    - 'Error: creating tmpdir: mkdir /run/user/1001/libpod: no space left on device'
