id: awx-bubblewrap-not-permitted
kind: cause
severity: error
confidence: likely
title: bubblewrap (bwrap) is not allowed to set up its sandbox
cause: >-
  The fault is that of the machine or container that runs bwrap. It needs user namespaces and mounts, which an unprivileged
  container, LXC, or a kernel with user.max_user_namespaces=0 refuses. "No space left on device" here means that limit, not the
  disk. AWX 17 and older, and Tower, wrap each job in it.
when:
  regex:
    - 'bwrap: Creat(?:ing|e) new namespace failed'
    - 'bwrap: No permissions to creat'
    - 'bwrap: Can.t mount proc on'
    - 'bwrap: Failed to make / slave'
    - 'bwrap: setting up uid map'
explains: [awx-job-error, awx-project-sync-failed]
impact: true
remediations:
  - summary: Run bwrap on a virtual or physical machine, where a container does not confine it.
    if: it ran in an unprivileged container or in LXC
    risk: disruptive
  - summary: Move to a current AWX. From 18 on, jobs run in execution environments and need no bubblewrap.
    if: this is a job of AWX 17 or older
    risk: disruptive
    url: https://github.com/ansible/awx/blob/24.6.1/INSTALL.md
  - summary: Turn off job isolation. Playbooks can then read AWX's own files and secrets.
    if: this is a job of AWX 17 or older, or of Tower
    command: awx settings modify AWX_PROOT_ENABLED false
    undo: awx settings modify AWX_PROOT_ENABLED true
    risk: weakens-security
  - summary: Allow user namespaces until the next boot. That opens more of the kernel to every user of the machine.
    if: user.max_user_namespaces is 0
    command: sudo sysctl -w user.max_user_namespaces=15000
    undo: sudo sysctl -w user.max_user_namespaces=0
    risk: weakens-security
  - summary: >-
      Give bwrap an AppArmor profile that allows userns. Whoever can run it then gets user namespaces, until you remove the
      profile.
    if: kernel.apparmor_restrict_unprivileged_userns is 1, as on Ubuntu 24.04
    risk: weakens-security
verify: command-succeeds
examples:
  match:
    - 'bwrap: Creating new namespace failed: Operation not permitted'
    - 'bwrap: No permissions to creating new namespace, likely because the kernel does not allow non-privileged user namespaces.'
    - "bwrap: Can't mount proc on /newroot/proc: Operation not permitted"
    - 'bwrap: Failed to make / slave: Permission denied'
    - 'bwrap: setting up uid map: Permission denied'
  no_match:
    - 'bwrap: execvp ansible-playbook: No such file or directory'
