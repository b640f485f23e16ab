id: host-port-taken
kind: cause
confidence: confirmed
title: 'Pods stay Pending: the host port that they ask for is already in use on every eligible node'
cause: >-
  Only one pod on a node can hold a given hostPort, and with hostNetwork every container port is one. Another pod has it: often
  the old replica during a rolling update, or a second ingress controller (on k3s, the svclb pods of Traefik hold 80 and 443).
when:
  text: have free ports for the requested pod ports
  without: 'Insufficient |Too many pods|exceed max volume count'
confirm:
  - summary: See which pods hold host ports.
    command: kubectl get pods -A -o 'custom-columns=NAMESPACE:.metadata.namespace,POD:.metadata.name,NODE:.spec.nodeName,PORTS:.spec.containers[*].ports[*].hostPort' | grep -v '<none>$'
cleared_by:
  use: whole-scheduler-verdict
  without: free ports
explains: [pod-unschedulable]
impact: true
fill:
  - use: find-who-manages-it
  - object: Pod
    as: waiting
    same: subject
    each:
      binder: waiting.spec.containers
      held: binder.ports
    where: held.hostPort > 0 && !default(waiting.spec.hostNetwork, false)
remediations:
  - summary: >-
      k3s makes this pod for a LoadBalancer Service, and another one already has the port on the nodes. Give the Service other
      ports, or reach it through an Ingress. To replace Traefik, start the server with --disable=traefik, which ends the routes
      that it serves.
    risk: disruptive
    when:
      expr: "default(name, '').startsWith('svclb-')"
    if: it is an svclb pod of k3s
  - summary: >-
      If no client calls the pod at the address of its node, take the host port out, and likewise any other that it
      has.{{managed_note|}}
    command: kubectl -n {{namespace}} patch {{workload}} -p '{"spec":{"template":{"spec":{"containers":[{"name":"{{binder}}","ports":[{"containerPort":{{held.containerPort}},"hostPort":null}]}]}}}}'
    risk: disruptive
    when:
      expr: held != null && !default(name, '').startsWith('svclb-')
    if: the pod does not use hostNetwork
  - use: stop-the-old-pod-first
  - summary: If another program needs that port on the same nodes, give one of the two another port, or add a node.
    risk: disruptive
    url: https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/
verify: pods-are-ready
examples:
  match:
    - "Warning  FailedScheduling  40s  default-scheduler  0/1 nodes are available: 1 node(s) didn't have free ports for the requested pod ports."
  no_match:
    - 'Warning  FailedScheduling  40s  default-scheduler  0/1 nodes are available: 1 Too many pods.'
    - |
      Warning  FailedScheduling  40s  default-scheduler  0/3 nodes are available: 1 node(s) didn't have free ports for the requested pod ports, 2 Too many pods.
