id: eda-controller-credential-missing
kind: cause
severity: error
confidence: confirmed
title: The rulebook launches job templates, but was given no controller credential
cause: >-
  run_job_template and run_workflow_template need a controller URL and token. Older EDA takes an AWX token from the user; newer
  builds need a Red Hat Ansible Automation Platform credential on the activation.
when:
  regex:
    - The rulebook requires an? (?:RH AAP credential|Awx Token)
    - which needs controller url and token to be defined
    - No controller token specified
explains: [eda-activation-failed]
impact: true
remediations:
  - if: EDA runs the rulebook
    summary: >-
      Create a credential of the type Red Hat Ansible Automation Platform, with the controller's URL and a token, and select it in
      the activation. In older EDA, add a controller token to your user, and select it in the activation if its form asks for
      one.
    risk: safe
    url: https://github.com/ansible/aap-docs/blob/main/downstream/modules/eda/proc-eda-set-up-rhaap-credential.adoc
  - if: you run ansible-rulebook yourself
    when: {all: [{text: which needs controller url and token}, {expr: "ifShown(pod) == ''"}]}
    summary: Pass the URL and a token.
    command: ansible-rulebook --rulebook <rulebook> -i <inventory> --controller-url <controller-url> --controller-token <token>
    risk: safe
verify:
  - summary: Create or restart the activation, or run ansible-rulebook again. The rulebook starts and keeps running.
    otherwise: Set the log level to Debug, and give the output to awx-rca or to whoever helps you.
examples:
  match:
    - '{"non_field_errors":["The rulebook requires a RH AAP credential."]}'
    - '2024-03-04 10:12:01,310 - ansible_rulebook.cli - ERROR - Terminating: Rule restart has an action run_job_template which needs controller url and token to be defined'
    - '{"errors":"No controller token specified"}'
  no_match:
    - 2024-03-04 10:12:01,310 - ansible_rulebook.job_template_runner - INFO - Attempting to connect to Controller https://awx.corp.test
