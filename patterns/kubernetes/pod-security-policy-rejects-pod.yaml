id: pod-security-policy-rejects-pod
kind: cause
confidence: confirmed
title: No PodSecurityPolicy admits the pod
cause: >-
  The PodSecurityPolicy admission plugin (removed in Kubernetes 1.25) is on, and no policy that the service account may use
  allows this pod. An empty list in the message means that it may use none. "No providers available" can also mean that the
  cluster has no policy at all.
when:
  text:
    - unable to validate against any pod security policy
    - 'PodSecurityPolicy: unable to admit pod'
    - no providers available to validate pod request
confirm:
  - summary: See what the policies allow.
    command: kubectl get podsecuritypolicies
explains: [pod-creation-refused, playbook-failed, reconcile-failed]
impact: true
fill:
  - use: find-who-manages-it
  - use: forget-who-relayed-the-refusal
remediations:
  - summary: >-
      If the message lists settings, take them out of the pod, so that a policy which it may use admits it.{{managed_note|}}
    risk: disruptive
    url: https://kubernetes.io/docs/concepts/security/pod-security-policy/
  - summary: >-
      If it may use none that fits, grant it the narrowest one that does; if the cluster has none, create one first. Every pod
      of that service account gains what the policy allows.
    command: |
      kubectl -n {{namespace}} create role use-psp --verb=use --resource=podsecuritypolicies.policy --resource-name=<policy> &&
        kubectl -n {{namespace}} create rolebinding use-psp --role=use-psp --serviceaccount={{namespace}}:<service-account>
    risk: weakens-security
    undo: kubectl -n {{namespace}} delete rolebinding,role use-psp
verify: refused-object-is-created
examples:
  match:
    - 'Warning  FailedCreate  40s  replicaset-controller  Error creating: pods "cart-6d5f-" is forbidden: PodSecurityPolicy: unable to admit pod: []'
    - 'Warning  FailedCreate  40s  replicaset-controller  Error creating: pods "cart-6d5f-" is forbidden: unable to validate against any pod security policy: []'
    - 'Warning  FailedCreate  40s  replicaset-controller  Error creating: pods "cart-6d5f-" is forbidden: no providers available to validate pod request'
  no_match:
    - 'Warning  FailedCreate  40s  replicaset-controller  Error creating: pods "cart-6d5f-" is forbidden: exceeded quota: team'
