id: awx-host-python-missing
kind: cause
severity: error
confidence: likely
title: Ansible finds no Python interpreter at the expected path {{place|where the task ran}}
cause: >-
  Modules need Python on the host that they run on. It is not installed, or ansible_python_interpreter names a path that does not
  exist there. For localhost or a local connection that means inside the execution environment, where paths of old AWX virtual
  environments are gone.
when:
  all:
    - regex:
        - 'you probably need to set the interpreter'
        - "The module interpreter '[^']+' was not found"
      with: (?&awx-maybe-side)
      not_near: (?&operator-roles-folder)
      from: (?&awx-job-containers)
    - use: awx-names-either-side
explains: [playbook-failed]
impact: true
remediations:
  - summary: Correct or remove ansible_python_interpreter in the inventory and the template's variables.
    if: it is set
    risk: safe
    url: https://github.com/ansible/ansible-documentation/blob/devel/docs/docsite/rst/reference_appendices/interpreter_discovery.rst
  - summary: Install Python on {{ran_on|the host}}. The raw module works without it.
    if: the task ran on the managed host, and that has no Python 3
    when: {expr: 'onlyRulesOut(!runs_in_ee)'}
    command: ansible {{ran_on|<managed-host>}} -i <inventory> --become -m raw -a '<dnf-or-apt-get> install -y python3'
    risk: safe
  - summary: For those tasks, set ansible_python_interpreter to the value of ansible_playbook_python.
    if: the task ran on localhost, or with a local connection
    when: {expr: onlyRulesIn(runs_in_ee)}
    risk: safe
verify: job-passes
examples:
  match:
    - 'fatal: [web1]: FAILED! => {"msg": "The module failed to execute correctly, you probably need to set the interpreter."}'
    - 'fatal: [localhost]: FAILED! => {"changed": false, "msg": "The module interpreter ''/usr/bin/python'' was not found."}'
  no_match:
    - 'fatal: [web1]: FAILED! => {"msg": "MODULE FAILURE"}'
