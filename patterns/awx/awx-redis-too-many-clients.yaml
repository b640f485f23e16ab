id: awx-redis-too-many-clients
kind: cause
severity: error
confidence: likely
title: redis is at or near its limit of client connections
cause: >-
  redis never closes idle connections by default, and refuses new ones at maxclients (10000). AWX's task container is known to
  leave them open, so that after some days jobs and project syncs begin to fail.
when:
  any:
    - text: max number of clients reached
      with: redis\.(?:exceptions|errors)|awx|\(error\) ERR
    - regex: connected_clients:\s?(?:[89]\d{3}|10000)\b
      not_near: maxclients:\s?(?:[2-9]\d{4}|\d{6})
# A count alone does not show the limit, which may have been raised.
sure_if:
  text: ['max number of clients reached', 'maxclients:10000']
explains: [awx-redis-unreachable, awx-job-error, awx-project-sync-failed]
impact: true
remediations:
  - summary: >-
      Have redis close idle clients, with `timeout 300` in its configuration, and fix the client that leaves them open. The AWX
      operator undoes an edit of its own redis.conf.
    risk: safe
    url: https://github.com/ansible/awx/issues/14250
  - if: this is AWX
    when: {use: concerns-awx}
    summary: >-
      Set that on the running redis of a task pod; repeat for each other pod that has the error. It lasts until the pod restarts.
      Before operator 2.0.0, the Deployment's name has no -task.
    command: >-
      kubectl -n {{namespace}} exec deploy/{{awx_name}}-task -c redis -- redis-cli -s /var/run/redis/redis.sock config set timeout
      300
    risk: safe
  - if: this is AWX
    when: {use: concerns-awx}
    summary: When redis refuses that connection too, restart the task pods. Jobs that they control fail.
    command: kubectl -n {{namespace}} rollout restart deploy/{{awx_name}}-task
    risk: disruptive
    url: https://github.com/ansible/awx-operator/pull/2041
verify:
  - summary: connected_clients in `redis-cli info clients` falls, and stays low.
    otherwise: See who holds the connections, with `redis-cli client list`.
examples:
  match:
    - 'redis.exceptions.ConnectionError: max number of clients reached'
    - connected_clients:9412
  no_match:
    - connected_clients:37
    - 'FATAL:  sorry, too many clients already'
    - |
      connected_clients:9412
      maxclients:65000
    - 'connected_clients:5200'
