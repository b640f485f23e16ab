id: awx-backup-deployment-not-found
kind: cause
severity: error
confidence: likely
title: deployment_name {{instance|of the AWXBackup}} matches no AWX resource in the namespace of the backup
cause: >-
  The backup role looks up the AWX resource named in deployment_name, beside the AWXBackup, and finds none. Ansible reports the
  empty result as an undefined variable. The field takes the name of the AWX resource, not that of a Deployment or pod. Where
  no_log hides the error, an AWX that never finished a run fails at the same task.
when:
  any:
    - all:
        - use: awx-backup-names-absent-instance
        - let: {tasks: "['Get PostgreSQL configuration']"}
        - use: awx-quote-the-failed-task
    - all:
        - any:
            - all:
                - text: list object has no element 0
                - expr: task == 'Get PostgreSQL configuration'
            - text: list object has no element 0
              with: 'roles/backup/tasks/postgres\.yml'': line 3,'
            - all:
                - text: 'fatal: [localhost]: FAILED! => {"censored"'
                - expr: task == 'Get PostgreSQL configuration'
        - use: awx-is-no-sibling-product
        - unless:
            - all:
                - {object: AWXBackup, as: failing, where: awxFails(failing)}
                - {object: AWX, as: there, where: there.metadata.name == failing.spec.deployment_name}
        - unless:
            - use: awx-backup-names-absent-instance
sure_if:
  any:
    - expr: instance != null
    - text: list object has no element 0
confirm:
  - summary: See which AWX resources there are, and whether each has finished a run and so names its database Secret.
    command: kubectl -n {{namespace}} get awx -o custom-columns=:.metadata.name,:.status.postgresConfigurationSecret
explains: [awx-operator-task-censored]
impact: true
fill:
  - use: awx-name-the-backup
  - all: [{use: awx-is-the-only-instance}, {object: AWX, as: only}]
remediations:
  - summary: Put the name of the AWX resource in deployment_name. If that is in another namespace, create the AWXBackup there.
    command: >-
      kubectl -n {{namespace}} patch awxbackup {{backup}} --type=merge -p '{"spec": {"deployment_name": "{{only|<awx-resource>}}"}}'
    risk: safe
    url: https://github.com/ansible/awx-operator/issues/1902
  - summary: Mend what keeps that AWX from finishing a run. The backup then goes on by itself.
    risk: safe
    if: the name is right
    when: {expr: "ifShown(instance) == ''"}
verify: awx-backup-finishes
examples:
  match:
    - |
      TASK [Get PostgreSQL configuration] ***
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: list object has no element 0\n\nThe error appears to be in '/opt/ansible/roles/backup/tasks/postgres.yml': line 9, column 3"}
    - |
      TASK [Get PostgreSQL configuration] ***
      fatal: [localhost]: FAILED! => {"censored": "hidden"}
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWXBackup
      metadata: {name: nightly, namespace: tools}
      spec:
        deployment_name: main-web
      status: {conditions: [{type: Failure, status: 'True'}]}
      ---
      apiVersion: awx.ansible.com/v1beta1
      kind: AWXList
      items:
        - {apiVersion: awx.ansible.com/v1beta1, kind: AWX, metadata: {name: main, namespace: tools}}
  no_match:
    - |
      {"level":"info","logger":"logging_event_handler","gvk":"eda.ansible.com/v1alpha1, Kind=EDABackup","event_type":"playbook_on_task_start"}
      TASK [Get PostgreSQL configuration] ***
      fatal: [localhost]: FAILED! => {"censored": "hidden"}
    - |
      TASK [Get the first disk] ***
      fatal: [localhost]: FAILED! => {"msg": "list object has no element 0"}
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWXBackup
      metadata: {name: nightly, namespace: tools}
      spec:
        deployment_name: main
      status: {conditions: [{type: Failure, status: 'True'}]}
      ---
      apiVersion: awx.ansible.com/v1beta1
      kind: AWXList
      items:
        - {apiVersion: awx.ansible.com/v1beta1, kind: AWX, metadata: {name: main, namespace: tools}}
