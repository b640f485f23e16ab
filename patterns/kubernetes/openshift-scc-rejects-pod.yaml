id: openshift-scc-rejects-pod
kind: cause
confidence: confirmed
title: No OpenShift security context constraint (SCC) admits the pod
cause: >-
  The pod asks for something ({{field|a fixed user, an fsGroup, a capability or host access}}) that none of the SCCs open to
  its service account allows. The restricted SCC takes user and group IDs only from the range of the namespace.
when:
  text: unable to validate against any security context constraint
  with: '^(?:.*?\.(?P<field>fsGroup|runAsUser|privileged|hostNetwork|hostPort|capabilities\.add|volumes\[\d+\]): Invalid value)?'
  # Where the account may use no SCC, no setting was refused.
  without: 'constraint: \[?(?:provider \S+ Forbidden: not usable by user or serviceaccount(?:, )?)*\]|constraint: provider \S+ Forbidden: not usable by user or serviceaccount\W*$'
explains: [pod-creation-refused, playbook-failed, reconcile-failed]
impact: true
fill:
  - use: find-who-manages-it
  - all:
      # nonroot-v2 admits neither root nor anything else that restricted-v2 refuses.
      - expr: field in ['fsGroup', 'runAsUser']
      - unless:
          - text: unable to validate against any security context constraint
            with: 'runAsUser: Invalid value: 0:|(?:privileged|host(?:Network|PID|IPC|Port)|\.add|\]|Escalation|seLinuxOptions\.\w+): Invalid value|sysctl|seccomp'
            same: subject
      - let:
          scc: "'nonroot-v2'"
  - all:
      - object: [Deployment, StatefulSet, DaemonSet, Job]
        as: asker
        same: related
      - let:
          runs_as: "default(asker.spec.template.spec.serviceAccountName, isComplete(asker) ? 'default' : null)"
remediations:
  - summary: >-
      If the pod can do without it, take {{field|what the message lists}} out of the pod template, with any other field that the
      message refuses. OpenShift assigns user and group IDs by itself.{{managed_note|}}
    command: kubectl -n {{namespace}} edit {{workload}}
    risk: disruptive
    url: https://github.com/ansible/awx-operator/issues/647
  - summary: >-
      If the pod needs it, grant its service account the narrowest SCC that fits: nonroot-v2 (nonroot before OpenShift 4.11) for
      a fixed user or group other than root, anyuid for root. Every pod of that account gains the same. nonroot-v2 assigns no
      user: set runAsUser, unless the image has a numeric one other than root.
    command: oc -n {{namespace}} adm policy add-scc-to-user {{scc|<scc>}} -z {{runs_as|<service-account>}}
    risk: weakens-security
    undo: oc -n {{namespace}} adm policy remove-scc-from-user {{scc|<scc>}} -z {{runs_as|<service-account>}}
verify: refused-object-is-created
examples:
  match:
    - 'Warning  FailedCreate  40s  replicaset-controller  Error creating: pods "cart-6d5f-" is forbidden: unable to validate against any security context constraint: [spec.containers[0].securityContext.runAsUser: Invalid value: 999: must be in the ranges: [1000650000, 1000659999]]'
  no_match:
    - 'Error creating: pods "cart-6d5f-" is forbidden: unable to validate against any security context constraint: [provider "anyuid": Forbidden: not usable by user or serviceaccount, provider "restricted-v2": Forbidden: not usable by user or serviceaccount]'
    - 'Warning  FailedCreate  40s  replicaset-controller  Error creating: pods "cart-6d5f-" is forbidden: unable to validate against any security context constraint: []'
