id: awx-job-blocked
kind: cause
severity: warning
confidence: confirmed
title: Job {{job.id}} ({{job.name}}) is pending until {{blocker}} has finished
cause: >-
  A job waits for a running job of the same template, unless that allows concurrent jobs, for any update of its project or its
  inventory, and for an ad hoc command on its inventory. It starts by itself afterwards.
when:
  all:
    - object: AWXJob
      as: job
      where: job.state == 'pending' && job.job_explanation.matches('^waiting for [a-z]+-[0-9]+ to finish')
      quote: '{{job.job_explanation}}'
    - let:
        blocker: job.job_explanation.find('for ([a-z]+-[0-9]+)')
impact: true
remediations:
  - summary: Let {{blocker}} finish, or cancel it if it hangs. If it is pending too, give that job to awx-rca.
    risk: disruptive
    url: https://github.com/ansible/awx/blob/24.6.1/docs/task_manager_system.md#blocking-logic
  - summary: >-
      Where its jobs cannot get in each other's way, let the template run several at once. That applies to new launches: cancel
      this job and launch the template again.
    if: its jobs cannot get in each other's way
    when: {expr: "job.type == 'job' && blocker.startsWith('job-')"}
    command: awx job_templates modify {{job.unified_job_template}} --allow_simultaneous true
    undo: awx job_templates modify {{job.unified_job_template}} --allow_simultaneous false
    risk: safe
verify:
  - summary: Job {{job.id}} is no longer among the pending ones.
    command: awx unified_jobs list --status pending --all -f human --filter id,name,job_explanation
    otherwise: If {{blocker}} has ended, run `awx-rca collect -n {{namespace}} --awx-state`, and give the dump to awx-rca.
examples:
  match:
    - '{"id":12,"type":"job","url":"/api/v2/jobs/12/","name":"Deploy","status":"pending","job_explanation":"waiting for job-11 to finish"}'
  no_match:
    - '{"id":12,"type":"job","url":"/api/v2/jobs/12/","name":"Deploy","status":"canceled","job_explanation":"waiting for job-11 to finish"}'
