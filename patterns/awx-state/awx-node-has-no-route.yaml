id: awx-node-has-no-route
kind: cause
severity: error
confidence: likely
title: The receptor mesh has no route from {{viewer}} to {{instance}}
cause: >-
  Jobs and health checks reach a node only over the mesh, and no chain of connections leads to this one. Receptor is not running there
  or on a hop before it, its port is blocked, its certificate is refused, or neither end has the other as a peer.
when:
  any:
    - all:
        - object: AWXInstance
          as: node_of_awx
          where: awxNodeIsInMesh(node_of_awx)
        - let: {instance: node_of_awx.metadata.name}
        - object: ReceptorNode
          as: viewer
          where: viewer.metadata.name != instance && !(instance in viewer.routes)
          quote: '{{instance}} is not among the routes of {{viewer}}'
    # Receptor remembers nodes that were removed on purpose, such as each earlier task pod.
    - all:
        - object: ReceptorNode
          as: viewer
          each: {instance: viewer.known}
          where: instance != viewer.metadata.name && !(instance in viewer.routes) && !instance.matches('-[a-z0-9]{6,10}-[a-z0-9]{5}$')
          quote: '{{instance}} is a known node, but not among the routes of {{viewer}}'
        - expr: awxStateIsPasted(viewer)
        - unless:
            - object: AWXInstance
confirm:
  - summary: On the node, see whether receptor runs, and what it says of its peers.
    command: sudo systemctl status receptor; sudo tail -n 50 /var/log/receptor/receptor.log
explains: [awx-instance-heartbeat-stale, awx-instance-has-no-capacity, awx-execution-node-unavailable]
explained_by: [receptor-peer-unreachable, receptor-cert-expired, receptor-cert-wrong-node-id, receptor-mesh-ca-mismatch]
gate: true
scope: namespace
impact: true
remediations:
  - summary: >-
      Start receptor on the node (on a new one, run its install bundle), and open its listener port, 27199 by default, to its peer.
      In AWX, the node needs Peers from control nodes turned on, or a peer of its own.
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/docsite/rst/administration/instances.rst
  - if: receptor runs, and its log has TLS or connection errors
    summary: Give that log, and the peer's, to awx-rca.
    risk: safe
verify: awx-node-is-ready
examples:
  match:
    - |
      Node ID: awx-task-1
      Version: 1.4.8
      System CPU Count: 2
      System Memory MiB: 7900

      Known Node        Known Connections
      awx-task-1
      exec1.example.org

      Node              Service   Type       Last Seen             Tags
      awx-task-1        control   Stream     2025-03-04 10:11:12   {'type': 'Control Service'}
  no_match:
    - |
      Node ID: awx-task-1
      Version: 1.4.8
      System CPU Count: 2
      System Memory MiB: 7900

      Known Node        Known Connections
      awx-task-1        exec1.example.org: 1
      awx-task-7d4b9c6f58-m5rtw
      exec1.example.org awx-task-1: 1

      Route             Via
      exec1.example.org exec1.example.org

      Node              Service   Type       Last Seen             Tags
      awx-task-1        control   Stream     2025-03-04 10:11:12   {'type': 'Control Service'}
