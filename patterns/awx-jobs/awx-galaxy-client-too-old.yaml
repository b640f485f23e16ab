id: awx-galaxy-client-too-old
kind: cause
severity: error
confidence: likely
title: ansible-galaxy is too old for the current Galaxy API
cause: >-
  Old releases of ansible-galaxy fail on the paged version lists of Galaxy NG, which private hubs run, and galaxy.ansible.com since
  October 2023. AWX's project syncs run in the control plane execution environment, so an old or long-cached awx-ee image fails
  there, whichever image the job uses.
when:
  regex:
    - "probably a bug: '/api/v3/plugin/ansible/"
    - "'/api/v3/plugin/ansible/content/published/collections/index/"
  near: 'Unexpected Exception|Skipping Galaxy server|unexpected error when getting'
  not_near: (?&operator-roles-folder)
  with: (?&awx-maybe-failed-on)
  from: (?&awx-job-containers)
explains: [awx-project-sync-failed, awx-galaxy-requirement-unsatisfied]
impact: true
remediations:
  - summary: >-
      Set control_plane_ee_image to an awx-ee with ansible-core 2.13.9 or later. AWX's pods restart, which ends running jobs.
    if: this is an AWX project sync
    when: {use: awx-syncs-a-project}
    command: kubectl -n {{namespace}} patch awx {{awx_name}} --type=merge -p '{"spec":{"control_plane_ee_image":"quay.io/ansible/awx-ee:<later-tag>"}}'
    risk: disruptive
    url: https://github.com/ansible/awx/issues/14495
  - summary: >-
      Upgrade ansible-core where ansible-galaxy runs. Uninstall ansible 2.9 or ansible-base first. Releases from 2.17 on cannot
      manage hosts with Python 2.7 or 3.6.
    if: it ran outside AWX
    command: python3 -m pip install --upgrade 'ansible-core>=2.13.9,<2.17'
    risk: disruptive
    url: https://github.com/ansible/awx/issues/14496
verify: awx-requirements-install
examples:
  match:
    - "ERROR! Unexpected Exception, this is probably a bug: '/api/v3/plugin/ansible/content/published/collections/index/ansible/posix/versions/'"
    - |
      [WARNING]: Skipping Galaxy server https://galaxy.ansible.com/api/. Got an unexpected error when getting available versions:
      '/api/v3/plugin/ansible/content/published/collections/index/ansible/utils/versions/'
  no_match:
    - "ERROR! Unexpected Exception, this is probably a bug: 'name'"
