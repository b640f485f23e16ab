id: awx-init-image-lacks-receptor
kind: cause
severity: critical
confidence: likely
title: The init container image of AWX has no receptor program
cause: >-
  Since operator 0.29.0 an init container runs receptor to issue the mesh certificate of the task pod. Its image is
  init_container_image or, without that, control_plane_ee_image. A plain base image, or an execution environment built for jobs,
  has no receptor, so the certificate is never written.
when:
  regex: '/bin/sh: (?:line \d+: )?receptor: command not found'
  without: 'fatal: \[|failed: \[|"stderr'
  not_near: '\bRUN |building at STEP|\bSTEP \d+/|(?:docker|podman) (?:build|run)|ansible-builder'
  from: /init
confirm:
  - summary: See which of the two images the AWX resource names. If it names neither, the line came from another container or host.
    command: kubectl -n {{namespace}} get awx {{awx_name}} -o jsonpath='init={.spec.init_container_image} control_plane={.spec.control_plane_ee_image}'
explains: [crash-loop, container-failed, awx-receptor-certificate-missing, awx-control-plane-ee-lacks-receptor]
remediations:
  - summary: Remove init_container_image and its version, so that the control plane's image is used.
    command: >-
      kubectl -n {{namespace}} patch awx {{awx_name}} --type=merge -p '{"spec": {"init_container_image": null, "init_container_image_version": null}}'
    risk: disruptive
    if: the spec sets init_container_image
    when: {object: AWX, as: a, where: "awxSets(a, 'init_container_image')"}
  - summary: >-
      Remove control_plane_ee_image, so that awx-ee is used, or point it at a mirror of awx-ee. Project updates run in that image, and
      lose what you added to yours. Images for jobs belong in ee_images.
    command: >-
      kubectl -n {{namespace}} patch awx {{awx_name}} --type=merge -p '{"spec": {"control_plane_ee_image": null}}'
    risk: disruptive
    if: the spec sets control_plane_ee_image and no init_container_image
    when: {object: AWX, as: a, where: "awxSets(a, 'control_plane_ee_image') && !awxSets(a, 'init_container_image')"}
  - summary: If you need an image of your own there, build it from awx-ee, which has receptor.
    risk: disruptive
    url: https://github.com/ansible/awx-operator/blob/2.19.1/roles/installer/templates/deployments/task.yaml.j2
  - use: awx-keep-the-change
verify: awx-pods-start
examples:
  match:
    - '/bin/sh: line 1: receptor: command not found'
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata: {name: main, namespace: tools}
      spec:
        control_plane_ee_image: registry.example.org/network-ee:3
      ---
      /bin/sh: line 2: receptor: command not found
  no_match:
    - |
      fatal: [exec1]: FAILED! => {"rc": 127, "stderr": "/bin/sh: line 1: receptor: command not found"}
    - |
      STEP 4/6: RUN receptor --version
      /bin/sh: line 1: receptor: command not found
    - '/bin/sh: line 1: podman: command not found'
