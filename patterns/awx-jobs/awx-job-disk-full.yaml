id: awx-job-disk-full
kind: cause
severity: error
confidence: confirmed
title: A file system that holds AWX's projects or job files has no space left
cause: >-
  Every job copies its project and collections into /tmp of the task pod or execution node, and into /runner of its job pod.
  Project syncs write to /var/lib/awx/projects. The file system of the path in the message is full, or out of inodes.
when:
  any:
    - regex: 'No space left on device'
      with: '(?P<folder>/tmp/awx_\d|/var/lib/awx/projects|/tmp/receptor/|/runner/(?:artifacts|project|env|inventory|requirements_))'
      without: (?&awx-task-result)|failed to transfer file
    # The result of a task on a managed host names the project's files too, when it is that host's disk that is full.
    - regex: 'No space left on device'
      with: '(?&awx-failed-on-localhost)(?s:.*?)(?P<folder>/tmp/awx_\d|/var/lib/awx/projects|/runner/(?:artifacts|project|env|inventory|requirements_))'
    - regex: Errno 28\] No space left on device
      near: awx/main/tasks|ansible_runner/
      within: 12
confirm:
  - summary: See which file system is out of space or inodes. For a job on an execution node, run df there.
    command: kubectl -n {{namespace}} exec deploy/{{awx_name}}-task -c {{awx_name}}-task -- df -h --output=target,avail,iavail /tmp /var/lib/awx/projects
explains: [awx-project-sync-failed, awx-job-stream-broken]
impact: true
remediations:
  - summary: >-
      Grow the projects volume, if its StorageClass allows that. With projects_existing_claim, raise the size on that claim
      instead. Without projects_persistence, the folder is on the node's disk, and this changes nothing.
    if: /var/lib/awx/projects is full
    when: {expr: "ifShown(folder).startsWith('/var/lib/awx')"}
    command: kubectl -n {{namespace}} patch awx {{awx_name}} --type=merge -p '{"spec":{"projects_storage_size":"<larger-size>"}}'
    risk: disruptive
    url: https://github.com/ansible/awx-operator/blob/devel/docs/user-guide/advanced-configuration/persisting-projects-directory.md
  - summary: Have AWX delete each job's files when it ends.
    if: tmp dir cleanup is off in Settings > Troubleshooting
    command: awx settings modify AWX_CLEANUP_PATHS true
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/docsite/rst/administration/troubleshooting.rst
  - summary: Free or add space on the disk of the node that ran the job, and keep large files out of the project.
    risk: safe
verify: awx-job-or-sync-passes
examples:
  match:
    - "OSError: [Errno 28] No space left on device: '/tmp/awx_88_k2j3h4'"
    - |2
        File "/var/lib/awx/venv/awx/lib64/python3.11/site-packages/ansible_runner/utils/streaming.py", line 51, in stream_dir
      OSError: [Errno 28] No space left on device
    - 'fatal: [localhost]: FAILED! => {"msg": "fatal: could not create work tree dir ''/var/lib/awx/projects/_8__site'': No space left on device"}'
  no_match:
    - 'OSError: [Errno 28] No space left on device: ''/home/runner/work/app'''
    - "OSError: [Errno 28] No space left on device: '/srv/data'"
    - 'fatal: [web1]: FAILED! => {"msg": "failed to transfer file to /runner/project/files/app.tar /home/ops/.ansible/tmp/source: dd: error writing: No space left on device"}'
