id: quota-requires-resources
kind: cause
confidence: confirmed
title: 'ResourceQuota {{quota}} rejects the pod because a container lacks a request or limit that it counts'
cause: >-
  Once a quota covers CPU or memory, every container must state them, init containers and sidecars included. The message lists
  what this pod lacks, and no LimitRange supplies a default for that.
when:
  regex: 'failed quota: (?P<quota>[a-z0-9.-]+): must specify(?: (?P<missing>[a-z.,]+)(?: for: (?P<listed>[a-z0-9-]+))?)?'
  with: '^(?:.*must specify.*(?P<limits>limits)\.)?'
explains: [pod-creation-refused, playbook-failed, reconcile-failed]
impact: true
fill:
  - use: find-who-manages-it
  - use: find-the-container
  - let:
      lacking: default(listed, container)
  - use: forget-who-relayed-the-refusal
remediations:
  - summary: >-
      Add a LimitRange that fills in defaults. Adjust the sizes first: every new container without limits gets these, is refused
      if it requests more, is slowed at the CPU limit and is killed at the memory limit. The sizes count against the quota.
    command: |
      kubectl -n {{namespace}} create -f - <<EOF
      apiVersion: v1
      kind: LimitRange
      metadata:
        name: default-resources
      spec:
        limits:
          - type: Container
            defaultRequest: {cpu: 50m, memory: 128Mi}
            default: {cpu: 500m, memory: 1Gi}
      EOF
    risk: disruptive
    when:
      expr: limits != null || missing == null
    if: the quota asks for limits
    undo: kubectl -n {{namespace}} delete limitrange default-resources
    url: https://kubernetes.io/docs/concepts/policy/limit-range/
  - summary: >-
      Add a LimitRange that fills in default requests. Adjust the sizes first: they count against the quota for every new
      container.
    command: |
      kubectl -n {{namespace}} create -f - <<EOF
      apiVersion: v1
      kind: LimitRange
      metadata:
        name: default-requests
      spec:
        limits:
          - type: Container
            defaultRequest: {cpu: 50m, memory: 128Mi}
      EOF
    risk: safe
    when:
      expr: limits == null && missing != null
    if: the quota asks only for requests
  - summary: >-
      To size them one by one, set resources on each container that lacks them. Older versions of this command do not find an
      init container: edit the template for that.{{managed_note|}}
    command: kubectl -n {{namespace}} set resources {{workload}} -c {{lacking|<container>}} --requests=cpu=<cpu>,memory=<memory> --limits=cpu=<most-cpu>,memory=<most-memory>
    risk: disruptive
    url: https://kubernetes.io/docs/concepts/policy/resource-quotas/
verify: refused-object-is-created
examples:
  match:
    - 'Warning  FailedCreate  40s  replicaset-controller  Error creating: pods "cart-6d5f-" is forbidden: failed quota: team: must specify limits.cpu for: init; limits.memory for: init'
    - 'Warning  FailedCreate  40s  replicaset-controller  Error creating: pods "cart-6d5f-" is forbidden: failed quota: team: must specify requests.cpu for: api'
  no_match:
    - 'Warning  FailedCreate  40s  replicaset-controller  Error creating: pods "cart-6d5f-" is forbidden: exceeded quota: team'
