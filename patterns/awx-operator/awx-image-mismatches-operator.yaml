id: awx-image-mismatches-operator
kind: cause
severity: critical
confidence: likely
title: The AWX image does not have {{script}}, which its container is told to start
cause: >-
  AWX 22.0.0 and operator 2.0.0 split the web and task pods and renamed the launch scripts. An image or image_version from the other
  side of that change lacks the script that the operator runs, so the container exits at once. So does an old script name in
  web_args or web_command.
when:
  regex: '(?P<script>/usr/bin/launch_awx(?:_web|_rsyslog)?\.sh)"?: (?:stat \S+ )?[Nn]o such file or directory'
  not_near: tools_awx_|docker[- ](?:compose|run)|podman run
explains: [crash-loop, container-failed, container-command-not-found]
remediations:
  - summary: Take the script out of web_args or web_command by removing the field, so that the operator's own command runs.
    command: kubectl -n {{namespace}} edit awx {{awx_name}}
    risk: disruptive
    if: the spec names this script
    when:
      all:
        - expr: script == '/usr/bin/launch_awx.sh'
        - {object: AWX, as: a, where: "(default(a.spec.web_args, []) + default(a.spec.web_command, [])).exists(w, w.contains(script))"}
  - summary: >-
      The image is the newer of the two. Back up, and upgrade the operator to the release that bundles this AWX version. Do not go
      back to an older image, since the database may have been migrated already.
    risk: disruptive
    if: the operator is older than 2.0.0
    when: {all: [{expr: script == '/usr/bin/launch_awx.sh'}, {fact: awx_operator_version, version: '<2.0.0'}]}
  - summary: >-
      The image is the older of the two. Back up the database, and run the AWX version that this operator bundles, which migrates it
      for good. With a mirror, set image_version to that version instead.
    command: >-
      kubectl -n {{namespace}} patch awx {{awx_name}} --type=merge -p '{"spec": {"image": null, "image_version": null}}'
    risk: disruptive
    if: the script is launch_awx_web.sh or launch_awx_rsyslog.sh
    when: {expr: script != '/usr/bin/launch_awx.sh'}
  - summary: From now on, keep the operator and AWX at a pair of versions from this table.
    risk: safe
    url: https://github.com/kurokobo/awx-on-k3s/blob/main/tips/version-mapping.md
  - use: awx-keep-the-change
verify: awx-pods-start
examples:
  match:
    - '[dumb-init] /usr/bin/launch_awx_web.sh: No such file or directory'
    - |
      [dumb-init] /usr/bin/launch_awx.sh: No such file or directory
  no_match:
    - |
      $ docker run quay.io/ansible/awx:24.6.1 /usr/bin/launch_awx.sh
      [dumb-init] /usr/bin/launch_awx.sh: No such file or directory
    - |
      $ docker compose up
      [dumb-init] /usr/bin/launch_awx.sh: No such file or directory
    - 'args: [/usr/bin/launch_awx_web.sh]'
