id: pod-security-violation
kind: cause
confidence: confirmed
title: 'Pod Security admission rejects the pod: its namespace enforces the {{level}} level'
cause: >-
  The label pod-security.kubernetes.io/enforce, or a cluster-wide default, demands the {{level}} profile, and the pod does not
  meet it ({{first|see the message}}).{{where_note|}}
when:
  all:
    - regex: 'violates PodSecurity "(?P<level>restricted|baseline)[^"]*"(?:: (?P<first>[^(]*[^( ]))?'
      with: '^(?:.*(?P<host>(?&beyond-baseline)))?'
    - let:
        relaxed: "level == 'baseline' || default(host, '') != '' ? 'privileged' : 'baseline'"
        where_note: >-
          level == 'restricted' ? ' Several of the settings must be in the securityContext of each container, not only of the pod.' : ''
explains: [pod-creation-refused, playbook-failed, reconcile-failed, claim-pending]
impact: true
fill:
  - use: find-who-manages-it
  - use: forget-who-relayed-the-refusal
remediations:
  - summary: >-
      Give the pod and each container the settings that restricted demands. The images must run as a numeric user other than
      root, or the pod needs runAsUser too. Any runAsUser: 0, added capability or volume that the message lists has to go as
      well.{{managed_note|}}
    command: |
      kubectl -n {{namespace}} patch {{workload}} -p "$(kubectl -n {{namespace}} get {{workload}} -o go-template='
      spec: {template: {spec: {securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}},
        containers: [{{range .spec.template.spec.containers}}{name: "{{.name}}", securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}},{{ end }}],
        initContainers: [{{range .spec.template.spec.initContainers}}{name: "{{.name}}", securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}},{{ end }}]}}}')"
    risk: disruptive
    when:
      expr: relaxed == 'baseline' && workload != null && awx_owner == null && relayed == null
    if: a workload makes the pod
  - summary: >-
      Where the pod is defined, take out or set what the message lists. For restricted, each container needs
      allowPrivilegeEscalation: false, runAsNonRoot: true, capabilities.drop: [ALL] and seccompProfile.type: RuntimeDefault.
      With runAsNonRoot, an image that runs as root or as a named user also needs a runAsUser other than 0.
    risk: disruptive
    url: https://kubernetes.io/docs/concepts/security/pod-security-standards/
  - summary: >-
      The AWX resource has no such fields for most of its containers, so its pods cannot meet restricted. Give AWX a namespace of
      its own, at a lower level.
    risk: disruptive
    when:
      expr: awx_owner != null && level == 'restricted' && relayed == null
    if: the AWX operator manages it
    url: https://github.com/ansible/awx-operator/issues/1826
  - summary: >-
      If the pod cannot comply and your policy allows it, lower the namespace of the refused pod to {{relaxed}}.{{relayed|}}
      The change loosens the rules for every pod in that namespace.
    command: kubectl label namespace {{namespace}} pod-security.kubernetes.io/enforce={{relaxed}} --overwrite
    risk: weakens-security
    undo: kubectl label namespace {{namespace}} pod-security.kubernetes.io/enforce={{level}} --overwrite
    url: https://kubernetes.io/docs/concepts/security/pod-security-admission/
verify: refused-object-is-created
examples:
  match:
    - 'Warning  FailedCreate  40s  replicaset-controller  Error creating: pods "cart-6d5f-" is forbidden: violates PodSecurity "restricted:v1.30": runAsNonRoot != true (pod must set securityContext.runAsNonRoot=true)'
    - 'pods "cart-0" is forbidden: violates PodSecurity "restricted:latest": forbidden sysctls (net.core.somaxconn), runAsNonRoot != true (pod must set securityContext.runAsNonRoot=true)'
  no_match:
    - 'Warning: would violate PodSecurity "restricted:latest": runAsNonRoot != true'
