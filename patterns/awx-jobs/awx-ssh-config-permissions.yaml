id: awx-ssh-config-permissions
kind: cause
severity: error
confidence: likely
title: 'ssh refuses {{file|a configuration or key file}}: it has the wrong owner, or its permissions are too open'
cause: >-
  ssh stops when a configuration file is another user's or writable by others, and ignores a private key that others can read. The
  file is where ssh ran: in the execution environment, or on the task's host for a git task. A key in git loses its mode, and an image that was unpacked
  onto a file system without permissions has mode 777 throughout.
when:
  regex:
    - Bad owner or permissions on (?P<file>/[\w./-]+)
    - Permissions 0\d{3} for '(?P<file>[^']+)' are too open
  near: via ssh|UNREACHABLE|/runner/|/var/lib/awx|remote repository
  from: (?&awx-job-containers)
explains: [playbook-failed, awx-host-ssh-auth-failed, awx-project-sync-failed, awx-project-git-ssh-denied]
impact: true
remediations:
  - summary: >-
      Correct the mode of {{file|the file}} in the image, on the host, or with defaultMode on its volume. A configuration file
      needs 644, and root or the user that runs ssh as its owner. A private key needs 600, and that user as its owner.
    risk: safe
    url: https://github.com/ansible/awx/issues/13108
  - summary: >-
      Keep the key in a Machine credential, and remove ansible_ssh_private_key_file. A template takes only one, so first take off
      any that it has. A key that was in git should be replaced.
    if: the file is a private key in the project, for logging in to hosts
    command: awx credentials create --name <new-credential> --organization <organization> --credential_type Machine --inputs '{"username":"<login-user>","ssh_key_data":"@<private-key-file>"}' && awx job_templates associate <template> --credential <new-credential>
    risk: safe
verify: awx-job-or-sync-passes
examples:
  match:
    - 'fatal: [web1]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: Bad owner or permissions on /etc/ssh/ssh_config.d/50-site.conf"}'
    - 'Permissions 0644 for ''/runner/project/keys/deploy'' are too open.'
  no_match:
    - 'fatal: [web1]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: Connection closed"}'
