id: awx-execution-node-runner-missing
kind: cause
severity: error
confidence: likely
title: Receptor cannot find ansible-runner on the execution node, or in the control plane's image
cause: >-
  Receptor starts each job and health check by running ansible-runner worker, and the command is not on the PATH of the receptor service. It
  was not installed, or was installed for another user or Python.
when:
  regex: 'exec: "ansible-runner": executable file not found'
  without: 'Error creating pod|container process|runc|[Rr]econcil|"logger"'
confirm:
  - summary: Run it on the node as receptor's user, with the PATH of a service.
    command: sudo -u awx env PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin ansible-runner --version
explains: [awx-execution-node-unavailable, awx-job-stream-broken]
impact: true
fill:
  - use: awx-node-is-named
remediations:
  - summary: Install ansible-runner for all users of the node. Where pip refuses, as on Debian 12, use apt and python3-ansible-runner.
    if: it is not installed
    command: sudo python3 -m pip install ansible-runner
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/docsite/rst/administration/instances.rst
  - summary: Give its full path as the command of work-command, and restart receptor, which ends the node's running jobs.
    if: it is installed outside the service's PATH
    command: sudoedit /etc/receptor/receptor.conf && sudo systemctl restart receptor
    risk: disruptive
  - summary: Use a control_plane_ee_image that has ansible-runner, such as awx-ee. The task pod restarts, which ends running jobs.
    if: the line is from the task pod's ee container, and project syncs fail
    command: kubectl -n {{namespace}} edit awx {{awx_name}}
    risk: disruptive
verify: awx-node-is-ready
examples:
  match:
    - 'ERROR 2024/03/04 10:11:12 Command runner exited with error: exec: "ansible-runner": executable file not found in $PATH'
  no_match:
    - 'exec: "ansible-lint": executable file not found in $PATH'
    - '{"level":"error","logger":"runner","error":"exec: \"ansible-runner\": executable file not found in $PATH"}'
