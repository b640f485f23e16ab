id: awx-receptor-certificate-missing
kind: cause
severity: critical
confidence: likely
title: Receptor cannot find its own TLS certificate or key in /etc/receptor/tls
cause: >-
  In the task pod of AWX, an init container makes these files and signs them with the receptor-ca Secret of the instance. Either
  those commands failed, which need not stop the pod, or the Deployment and the receptor ConfigMap come from different operator
  versions after an unfinished upgrade. Outside the operator's pods there is no init container: put the files there, or correct
  their paths in receptor.conf.
when:
  regex: '/etc/receptor/tls/receptor\.(?:crt|key|req): no such file or directory'
  # A node outside the cluster has no init container.
  not_near: receptor\.service|(?:systemctl|journalctl) .*receptor
  from: -ee\b|/init
confirm:
  - summary: Read the log of the init container. Before operator 2.13.0 its name is init.
    command: kubectl -n {{namespace}} logs {{pod}} -c init-receptor
explains: [crash-loop, container-failed, receptor-config-invalid]
remediations:
  - summary: >-
      Mend any error in the log of the init container, whose image must have receptor. Then let the operator finish a run, so that
      Deployment and ConfigMap match. This starts one, and may replace the pods of AWX.
    command: kubectl -n {{namespace}} rollout restart deployment/awx-operator-controller-manager
    risk: disruptive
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
