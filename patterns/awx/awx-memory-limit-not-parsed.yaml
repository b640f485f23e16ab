id: awx-memory-limit-not-parsed
kind: cause
severity: error
confidence: confirmed
title: AWX cannot parse its memory limit, SYSTEM_TASK_ABS_MEM
cause: >-
  The operator copies the task container's memory limit into SYSTEM_TASK_ABS_MEM. AWX reads only a whole number followed by a
  unit. For a value such as 1.5Gi or 500m it assumes one byte of memory. Its dispatcher then keeps only a few workers, so jobs
  queue up, and the instance's capacity comes from its CPU alone.
when:
  regex: Unsupported value for SYSTEM_TASK_ABS_MEM
impact: true
fill:
  - all:
      - regex: 'Unsupported value for SYSTEM_TASK_ABS_MEM: (?P<given>[0-9.]+[kKMGT]i?),'
      - let:
          whole_limit: string(int((quantity(given) + 1048575) / 1048576)) + 'Mi'
remediations:
  - if: the value is the task container's memory limit
    summary: Write the limit that you meant as a whole number of Mi. The pods restart, and running jobs fail.
    command: >-
      kubectl -n {{namespace}} patch awx {{awx_name}} --type=merge -p '{"spec": {"task_resource_requirements": {"limits":
      {"memory": "{{whole_limit|<whole-number>Mi}}"} } } }'
    risk: disruptive
    url: https://github.com/ansible/awx/blob/24.6.1/awx/main/utils/common.py
  - if: you set SYSTEM_TASK_ABS_MEM yourself, in extra_settings or the environment
    summary: Write it there as a whole number with Mi or Gi, such as 4Gi. In extra_settings it needs Python's quotes.
    risk: disruptive
verify:
  - summary: >-
      The new task pod no longer logs the warning: this prints nothing.
    command: kubectl -n {{namespace}} logs <new-task-pod> -c {{awx_name}}-task | grep SYSTEM_TASK_ABS_MEM
    otherwise: >-
      Look for SYSTEM_TASK_ABS_MEM in extra_settings, which overrides the limit. If Helm or a GitOps tool applies the AWX
      resource, make the change there too, or it is undone.
examples:
  match:
    - '2024-03-04 10:12:01,310 WARNING  [-] awx.main.utils Unsupported value for SYSTEM_TASK_ABS_MEM: 1.5Gi, memory must be expressed in bytes or with known suffix'
  no_match:
    - SYSTEM_TASK_ABS_MEM = 2Gi
