id: awx-settings-file-missing
kind: cause
severity: critical
confidence: likely
title: "AWX cannot read {{file|its settings}}: the file is not mounted, or this user may not read it"
cause: >-
  The AWX image holds no configuration: settings.py, SECRET_KEY and conf.d are mounted by the installer or operator. The image was
  started by hand or from an old Compose file, or the files on the host are gone or unreadable. Docker puts an empty directory in place
  of a missing file, as after a reboot that clears /tmp. "No AWX configuration found" is also what a user without access sees.
when:
  regex:
    - No AWX configuration found at (?P<file>\S+\.py)
    - '(?:Is a directory|Permission denied|No such file or directory): ''(?P<file>/etc/tower/(?:SECRET_KEY|settings\.py|conf\.d/\w+\.py))'
    - 'No such file: (?P<file>/etc/tower/settings\.py)'
explains: [awx-process-exited, awx-server-error, awx-waiting-for-migrations, awx-secret-key-empty, crash-loop]
remediations:
  - if: you ran awx-manage by hand, and the services work
    summary: >-
      Run it as the awx user or as root. Leave the permissions of the file as they are.
    risk: safe
  - if: the services fail too
    summary: >-
      Put the file back, readable by the AWX user, and recreate the container. Remove the empty directory that Docker made in its
      place, if any. SECRET_KEY must hold the original key.
    risk: disruptive
    url: https://github.com/ansible/awx/blob/17.1.0/INSTALL.md
  - if: this is a Docker install of AWX 17 or older
    when: {use: awx-has-no-resource}
    summary: Run the installer again, with the same secret_key and a docker_compose_dir outside /tmp.
    command: ansible-playbook -i inventory install.yml
    risk: disruptive
verify:
  - summary: The web and task containers stay up, and the API answers.
    command: curl -sS http://<awx-host>/api/v2/ping/
    otherwise: Give the container's new log to awx-rca or to whoever helps you.
examples:
  match:
    - 'django.core.exceptions.ImproperlyConfigured: No AWX configuration found at /etc/tower/settings.py.'
    - 'IsADirectoryError: [Errno 21] Is a directory: ''/etc/tower/SECRET_KEY'''
    - 'OSError: No such file: /etc/tower/settings.py'
  no_match:
    - '  File "/etc/tower/settings.py", line 12, in <module>'
