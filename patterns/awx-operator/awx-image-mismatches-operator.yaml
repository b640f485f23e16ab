id: awx-image-mismatches-operator
kind: cause
severity: critical
confidence: likely
title: The AWX image does not have {{script}}, which this operator version starts
cause: >-
  AWX 22.0.0 and operator 2.0.0 split the web and task pods and renamed the launch scripts. An image or image_version from the other
  side of that change lacks the script that the operator runs, so the container exits at once. So does an old script name in
  web_args or web_command.
when:
  regex: '(?P<script>/usr/bin/launch_awx(?:_web|_rsyslog)?\.sh)"?: (?:stat \S+ )?[Nn]o such file or directory'
  not_near: tools_awx_|docker[- ]compose
explains: [crash-loop, container-failed, container-command-not-found]
remediations:
  - summary: If the spec has web_args or web_command with this script, remove that field.
    command: >-
      kubectl -n {{namespace}} edit awx {{awx_name}}
    risk: disruptive
    if: the script is launch_awx.sh
    when: {expr: script == '/usr/bin/launch_awx.sh'}
  - summary: >-
      Run the AWX version that this operator bundles, unless it is older than the one that the database was migrated to. With a
      mirror, set image_version to that version instead.
    command: >-
      kubectl -n {{namespace}} patch awx {{awx_name}} --type=merge -p '{"spec": {"image": null, "image_version": null}}'
    risk: disruptive
    url: https://github.com/kurokobo/awx-on-k3s/blob/main/tips/version-mapping.md
  - summary: To keep your AWX version, install the operator release that bundles it.
    risk: disruptive
  - use: awx-keep-the-change
verify: awx-pods-start
examples:
  match:
    - '[dumb-init] /usr/bin/launch_awx_web.sh: No such file or directory'
  no_match:
    - |
      $ docker compose up
      [dumb-init] /usr/bin/launch_awx.sh: No such file or directory
    - 'args: [/usr/bin/launch_awx_web.sh]'
