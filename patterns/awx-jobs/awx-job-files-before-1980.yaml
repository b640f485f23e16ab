id: awx-job-files-before-1980
kind: cause
severity: error
confidence: likely
title: 'A ZIP archive, such as the one that carries an AWX job, cannot be built: a file is dated before 1980'
cause: >-
  ansible-runner zips the project, roles and collections to send them to the job pod, and the ZIP format cannot hold dates before
  1980. A file with a zero timestamp, often from a collection or role archive, fails every job of the project. It was reported with
  AWX 21.0; ansible-runner 2.1.4 and 2.2.0 accept such files.
when:
  any:
    - regex: 'ZIP does not support timestamps before 1980'
      without: (?&awx-task-result)|during task execution
      near: 'awx/main/tasks|ansible_runner/'
      within: 30
    - regex: '^ValueError: ZIP does not support timestamps before 1980'
      not_near: 'File "'
explains: [awx-job-stream-broken]
impact: true
remediations:
  - summary: >-
      Give those files the current date. A new download of the same role or collection brings the old dates back, so have them
      corrected at its source too.
    if: this is an AWX job
    command: kubectl -n {{namespace}} exec deploy/{{awx_name}} -c {{awx_name}}-task -- find /var/lib/awx/projects ! -newermt 1980-01-02 -print -exec touch -h {} +
    risk: safe
    url: https://github.com/ansible/awx/issues/12126
  - summary: Upgrade AWX to a release that has a later ansible-runner. Its pods restart, which ends running jobs.
    if: this is an AWX job, and the old dates come back
    risk: disruptive
  - summary: Give the files that are being packed the current date.
    if: another program built the archive
    command: find <packed-folder> ! -newermt 1980-01-02 -print -exec touch -h {} +
    risk: safe
verify: failure-is-gone
examples:
  match:
    - 'ValueError: ZIP does not support timestamps before 1980'
    - |
      File "/var/lib/awx/venv/awx/lib64/python3.9/site-packages/ansible_runner/utils/streaming.py", line 35, in stream_dir
      ValueError: ZIP does not support timestamps before 1980
  no_match:
    - 'ValueError: ZIP comment is too long'
    - |
      File "/usr/lib/python3.9/site-packages/wheel/wheelfile.py", line 132, in write
      ValueError: ZIP does not support timestamps before 1980
