id: awx-ee-pyopenssl-mismatch
kind: cause
severity: error
confidence: confirmed
title: pyOpenSSL {{place|where Ansible ran}} is too old for its version of the cryptography library
cause: >-
  The fault lies with {{owner|the place where the task ran: the execution environment for localhost, else the managed host}}. A
  newer cryptography package removed a symbol that the old pyOpenSSL needs, so whatever imports it crashes. It broke the floating
  awx-ee:latest image in 2022, and still breaks images and hosts that upgrade one package without the other.
when:
  all:
    - regex:
        - X509_V_FLAG_CB_ISSUER_CHECK
        - X509_V_FLAG_NOTIFY_POLICY
        - has no attribute 'OpenSSL_add_all_algorithms
      with: '^(?:.*?(?P<in_ee>Unexpected Exception|lookup plugin|with auto plugin)|.*?(?&awx-failed-on))?(?s:.*)no attribute'
      near: (?i)ansible|/runner/|ERROR!|FAILED!|WARNING\]
      within: 40
      from: (?&awx-job-containers)
    - use: awx-names-the-side
explains: [awx-project-sync-failed, awx-inventory-sync-failed, playbook-failed, awx-ee-runner-broken]
impact: true
remediations:
  - summary: >-
      In execution-environment.yml, list a current pyOpenSSL under dependencies: python. Build and register the image, and select
      it on the template or inventory source.
    if: it failed in the execution environment of a job or inventory sync
    when: {expr: "runs_in_ee && !isSyncTask(default(task, ''))"}
    command: ansible-builder build --tag <ee-image> && podman push <ee-image> && awx execution_environments create --name <ee-name> --image <ee-image>
    risk: safe
    url: https://github.com/ansible/awx-ee/issues/134
  - summary: >-
      On {{ran_on|that host}}, upgrade pyOpenSSL, or remove the cryptography package that pip put over the one of the system.
    if: the task ran on a managed host
    when: {expr: "!runs_in_ee"}
    risk: safe
  - summary: Set control_plane_ee_image to a later awx-ee tag. AWX's pods restart, which ends running jobs.
    if: it is a project sync
    when: {use: awx-syncs-a-project}
    command: kubectl -n {{namespace}} patch awx {{awx_name}} --type=merge -p '{"spec":{"control_plane_ee_image":"quay.io/ansible/awx-ee:<later-tag>"}}'
    risk: disruptive
    url: https://github.com/ansible/awx-ee/issues/134
  - summary: Outside AWX, upgrade pyOpenSSL for the Python that runs Ansible. Wherever you install it or cryptography, pin both.
    risk: safe
    url: https://github.com/ansible/awx-ee/issues/134
verify: awx-job-or-sync-passes
examples:
  match:
    - 'ERROR! Unexpected Exception, this is probably a bug: module ''lib'' has no attribute ''X509_V_FLAG_CB_ISSUER_CHECK'''
    - 'fatal: [web1]: FAILED! => {"changed": false, "msg": "AttributeError: module ''lib'' has no attribute ''X509_V_FLAG_NOTIFY_POLICY''"}'
    - "[WARNING]:  * Failed to parse /runner/inventory/aws_ec2.yml with auto plugin: module 'lib' has no attribute 'OpenSSL_add_all_algorithms'"
  no_match:
    - '    CB_ISSUER_CHECK = _lib.X509_V_FLAG_CB_ISSUER_CHECK'
