id: awx-backup-secret-missing
kind: cause
severity: error
confidence: likely
title: The AWXBackup fails on a Secret that the AWX resource names and the namespace lacks{{which|}}
cause: >-
  The backup saves the Secrets that the AWX resource refers to, including ingress_tls_secret, the TLS Secrets of ingress_hosts and
  ee_pull_credentials_secret, and the two receptor Secrets. AWX runs without some of them, but the backup stops at the first that is
  missing. It then has a dump but no secrets.yml, and cannot be restored. Each retry writes another dump to the volume.
when:
  any:
    - all:
        - use: awx-backup-needs-absent-secret
        - let: {tasks: "['Set secret key', 'Set secret data']"}
        - let: {which: "': ' + secret"}
        - use: awx-quote-the-failed-task
    - all:
        - any:
            - text: list object has no element 0
              with: roles/backup/tasks/dump_\w*secrets?\.yml
            - all:
                - use: operator-task-failed
                  near: roles/backup/tasks/dump_\w*secrets?\.yml
                  within: 3
                - expr: task in ['Set secret key', 'Set secret data']
            - all:
                - text: 'fatal: [localhost]: FAILED! => {"censored"'
                - expr: task in ['Set secret key', 'Set secret data']
        - use: awx-is-no-sibling-product
        - unless:
            - use: awx-backup-needs-absent-secret
sure_if:
  any:
    - expr: secret != null
    - text: [roles/backup/tasks/, Kind=AWXBackup, 'backup : Set secret']
confirm:
  - summary: >-
      Compare the Secrets that the AWX resource names with those that exist. Two more must end in -receptor-ca and
      -receptor-work-signing.
    command: kubectl -n {{namespace}} get awx {{awx_name}} -o yaml | grep -i secret; kubectl -n {{namespace}} get secrets
explains: [awx-operator-task-censored]
impact: true
fill:
  - use: awx-name-the-backup
remediations:
  - summary: >-
      If AWX needs the Secret {{secret|that is missing}}, create it again with the values that it had. If it held the secret key,
      do that at once: the operator's next run makes a new one, with which the stored credentials cannot be read.
    risk: safe
  - summary: If it is a TLS, CA or pull Secret that AWX does without, remove the field that names it from the AWX spec.
    command: kubectl -n {{namespace}} edit awx {{awx_name}}
    risk: disruptive
    url: https://github.com/ansible/awx-operator/blob/2.19.1/roles/backup/tasks/secrets.yml
verify: awx-backup-finishes
examples:
  match:
    - |
      TASK [Set secret key] ***
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: list object has no element 0\n\nThe error appears to be in '/opt/ansible/roles/backup/tasks/dump_secret.yml': line 9, column 3"}
    - |
      TASK [Set secret data] ***
      fatal: [localhost]: FAILED! => {"censored": "hidden"}
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWXBackup
      metadata: {name: nightly, namespace: tools}
      spec:
        deployment_name: main
      status: {conditions: [{type: Failure, status: 'True'}]}
      ---
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata: {name: main, namespace: tools}
      spec:
        ingress_tls_secret: web-tls
      status: {conditions: [{type: Successful, status: 'True'}]}
      ---
      apiVersion: v1
      kind: SecretList
      items:
        - {apiVersion: v1, kind: Secret, metadata: {name: main-secret-key, namespace: tools}}
  no_match:
    - |
      {"level":"info","logger":"logging_event_handler","gvk":"eda.ansible.com/v1alpha1, Kind=EDABackup","event_type":"playbook_on_task_start"}
      TASK [Set secret data] ***
      fatal: [localhost]: FAILED! => {"censored": "hidden"}
    - |
      TASK [Set secret key secret] ***
      fatal: [localhost]: FAILED! => {"censored": "the output has been hidden due to the fact that 'no_log: true' was specified for this result"}
