id: awx-job-timeout
kind: cause
severity: error
confidence: confirmed
title: The job was stopped by its timeout
cause: >-
  AWX killed the job because it ran longer than the Timeout of its template or the default timeout in Settings > Jobs, or printed nothing
  for longer than Default Job Idle Timeout. A task that waits at a password or host key prompt ends this way too.
when:
  text: 'Job terminated due to timeout'
explains: [awx-job-error]
impact: true
remediations:
  - summary: Correct that task, so that it waits for no prompt or lock.
    if: the last task in the output hung
    risk: safe
  - summary: >-
      Raise Timeout on the template. It overrides the default in Settings > Jobs. For a sync, set it on the project or inventory
      source.
    if: the job just needs longer
    command: awx job_templates modify <template> --timeout <seconds>
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/docsite/rst/userguide/job_templates.rst
  - summary: Raise Default Job Idle Timeout, which holds for all jobs.
    if: an idle timeout is set, and a task rightly prints nothing for that long
    command: awx settings modify DEFAULT_JOB_IDLE_TIMEOUT <seconds>
    risk: safe
verify: awx-job-or-sync-passes
examples:
  match:
    - '"job_explanation": "Job terminated due to timeout"'
  no_match:
    - '"job_explanation": "Job terminated due to error"'
