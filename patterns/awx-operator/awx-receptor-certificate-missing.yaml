id: awx-receptor-certificate-missing
kind: cause
severity: critical
confidence: likely
title: The init container did not write the receptor certificate of the task pod
cause: >-
  receptor reads /etc/receptor/tls/receptor.crt, which an init container signs with the {{awx_name}}-receptor-ca Secret. The file is
  missing, so that container failed without stopping the pod, or the Deployment and the receptor ConfigMap come from different
  operator versions after an unfinished upgrade. On a node outside the cluster, the file comes from its install bundle instead.
when:
  regex: '/etc/receptor/tls/receptor\.(?:crt|key|req): no such file or directory'
  # A node outside the cluster has no init container.
  not_near: receptor\.service|(?:systemctl|journalctl) .*receptor
  from: -ee\b|/init
confirm:
  - summary: Read the init container, named init in older operators.
    command: kubectl -n {{namespace}} logs {{pod}} -c init-receptor
explains: [crash-loop, container-failed, receptor-config-invalid]
remediations:
  - summary: Fix the error in the init container, and let the operator finish a run so that both objects match. This starts one.
    command: kubectl -n {{namespace}} rollout restart deployment/awx-operator-controller-manager
    risk: safe
    url: https://github.com/ansible/awx/issues/13406
  - summary: Delete the task pod if that run does not replace it. The init container runs only in a new pod.
    command: >-
      kubectl -n {{namespace}} delete pod {{pod}}
    risk: disruptive
verify: awx-pods-start
examples:
  match:
    - 'Error: error preparing tls server config: open /etc/receptor/tls/receptor.crt: no such file or directory'
  no_match:
    - |
      receptor.service: Main process exited, code=exited, status=1/FAILURE
      Error: error preparing tls server config: open /etc/receptor/tls/receptor.crt: no such file or directory
    - 'open /etc/ssl/site.crt: no such file or directory'
