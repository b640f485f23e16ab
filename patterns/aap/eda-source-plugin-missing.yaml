id: eda-source-plugin-missing
kind: cause
severity: error
confidence: confirmed
title: The decision environment lacks the event source {{plugin|that the rulebook uses}}
cause: >-
  The collection that provides this source or filter plugin is not installed in the decision environment image, or its name is
  misspelt.
when:
  regex: Could not find source (?:plugin for|filter plugin) (?P<plugin>\w[\w.]*\w)
explains: [eda-activation-failed]
impact: true
remediations:
  - summary: >-
      Correct the name in the rulebook if it is misspelt. Otherwise add its collection under dependencies.galaxy in the decision
      environment's definition, build and push the image, and use it for the activation.
    command: ansible-builder build -f <definition.yml> -t <image>:<new-tag> && podman push <image>:<new-tag>
    risk: safe
    url: https://github.com/ansible/ansible-rulebook/blob/main/docs/decision_environment.rst
  - if: you run ansible-rulebook yourself
    summary: Install the collection with `ansible-galaxy collection install`, or name the directory of your own plugin with -S.
    risk: safe
verify: eda-activation-runs
examples:
  match:
    - '2024-03-04 10:12:01,310 - ansible_rulebook.cli - ERROR - Terminating: Could not find source plugin for corp.events.mqtt'
  no_match:
    - 2024-03-04 10:12:01,310 - ansible_rulebook.job_template_runner - INFO - Attempting to connect to Controller https://awx.corp.test
