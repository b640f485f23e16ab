id: awx-job-disk-full
kind: cause
severity: error
confidence: confirmed
title: A file system that holds AWX's projects or job files has no space left
cause: >-
  Every job copies its project and collections into /tmp of the task pod or execution node, and into /runner of its job pod.
  Project syncs write to /var/lib/awx/projects. The file system that was being written to is full, or out of inodes.
when:
  any:
    # Only the path that was written to counts: a copy names its source too.
    - regex:
        - 'No space left on device: b?''(?:[^'']*'' -> b?'')?(?P<folder>/tmp/awx_\d|/var/lib/awx/projects|/tmp/receptor/|/runner/(?:artifacts|project|env|inventory|requirements_))[^'']*''(?:$|[^ ]| [^-])'
        - '(?P<folder>/tmp/awx_\d|/var/lib/awx/projects|/tmp/receptor/|/runner/(?:artifacts|project|env|inventory|requirements_))[^\s''":]*[''"]?: [Nn]o space left on device'
      not_near: (?&failed-on-a-remote-host)
    - regex: 'No space left on device'
      with: '(?&awx-failed-on-localhost)(?s:.*?)(?P<folder>/var/lib/awx/projects)'
      without: /tmp/
    - regex: Errno 28\] No space left on device
      near: awx/main/tasks|ansible_runner/(?:utils/)?streaming
      within: 12
confirm:
  - summary: >-
      See which file system is out of space or inodes. For a job pod or an execution node, run df on that node. Before operator
      2.0.0, the Deployment has no -task in its name.
    command: kubectl -n {{namespace}} exec deploy/{{task_deployment|<awx_name>-task}} -c {{awx_name}}-task -- df -h --output=target,avail,iavail /tmp /var/lib/awx/projects
explains: [awx-project-sync-failed, awx-job-stream-broken]
impact: true
fill:
  - use: awx-task-deployment-is-named
remediations:
  - summary: >-
      Grow the projects volume, but only if its StorageClass allows expansion: else the operator's runs fail until the size is set
      back. With projects_existing_claim, raise the size on that claim
      instead. Without projects_persistence, the folder is on the node's disk, and this changes nothing.
    if: /var/lib/awx/projects is full
    when: {expr: "ifShown(folder).startsWith('/var/lib/awx')"}
    command: kubectl -n {{namespace}} patch awx {{awx_name}} --type=merge -p '{"spec":{"projects_storage_size":"<larger-size>"}}'
    risk: disruptive
    url: https://github.com/ansible/awx-operator/blob/devel/docs/user-guide/advanced-configuration/persisting-projects-directory.md
  - summary: Have AWX delete each job's files when it ends.
    if: tmp dir cleanup is off in Settings > Troubleshooting
    when: {expr: "onlyRulesOut(ifShown(folder).startsWith('/tmp/awx'))"}
    command: awx settings modify AWX_CLEANUP_PATHS true
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/docsite/rst/administration/troubleshooting.rst
  - summary: >-
      Free or add space on that file system, and keep large files out of the project.
      A pod's folders are on its node's disk, unless a volume is mounted there.
    risk: safe
    url: https://kubernetes.io/docs/concepts/storage/volumes/#emptydir
verify: awx-job-or-sync-passes
examples:
  match:
    - "OSError: [Errno 28] No space left on device: '/tmp/awx_88_k2j3h4'"
    - |2
        File "/var/lib/awx/venv/awx/lib64/python3.11/site-packages/ansible_runner/utils/streaming.py", line 51, in stream_dir
      OSError: [Errno 28] No space left on device
    - 'fatal: [localhost]: FAILED! => {"msg": "fatal: could not create work tree dir ''/var/lib/awx/projects/_8__site'': No space left on device"}'
    - 'OSError: [Errno 28] No space left on device: ''/var/lib/awx/projects/_8__site/app.tar'' -> ''/tmp/awx_88_k2j3h4/project/app.tar'''
    - 'fatal: [localhost]: FAILED! => {"msg": "Cloning into ''/var/lib/awx/projects/_8__site''... fatal: write error: No space left on device"}'
  no_match:
    - 'OSError: [Errno 28] No space left on device: ''/home/runner/work/app'''
    - "OSError: [Errno 28] No space left on device: '/srv/data'"
    - 'fatal: [web1]: FAILED! => {"msg": "failed to transfer file to /runner/project/files/app.tar /home/ops/.ansible/tmp/source: dd: error writing: No space left on device"}'
    - 'fatal: [localhost]: FAILED! => {"msg": "[Errno 28] No space left on device: ''/runner/project/app.tar'' -> ''/mnt/share/app.tar''"}'
