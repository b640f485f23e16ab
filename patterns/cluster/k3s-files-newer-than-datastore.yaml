id: k3s-files-newer-than-datastore
kind: cause
severity: critical
confidence: confirmed
title: 'K3s or RKE2 does not start: bootstrap files on disk are newer than those in the datastore'
cause: >-
  A certificate or credential file under server/tls or server/cred differs from the copy in the datastore and is newer, after
  an edit, a restore or a changed token. The server stops instead of spreading it to the cluster.
when:
  regex: newer than datastore and could cause (?:a )?cluster outage
explains: [node-not-ready, api-server-not-running, api-server-unreachable]
fill:
  - use: names-of-k3s-or-rke2
  - regex: 'msg="(?P<file>/[^\s,"]+) newer than datastore'
remediations:
  - summary: >-
      If the file is cred/passwd, first set token and agent-token to the values that the cluster had. With a changed one the
      error returns at the next start.
    risk: safe
    url: https://github.com/rancher/rke2/issues/5785
  - summary: >-
      Keep a copy of server/token. Move each file that the error names, and no other, to a backup directory, and start the
      service. It writes them again from the datastore, so a deliberate change is undone. If one is encryption-config.json,
      Secrets written with its newer key cannot be read without it.
    command: >-
      sudo mkdir -p /root/bootstrap-backup && sudo mv --backup=numbered {{file|<files-in-the-message>}} /root/bootstrap-backup/
      && sudo systemctl restart {{server_unit|<k3s-or-rke2-server>}}
    risk: disruptive
    url: https://github.com/rancher/rke2/issues/4034
verify:
  - summary: The service starts, also a second time, and the API server answers "ok".
    command: kubectl get --raw=/readyz
    otherwise: Keep the moved files. Give the service's journal to awx-rca or to whoever helps you.
examples:
  match:
    - level=fatal msg="/var/lib/rancher/k3s/server/cred/passwd newer than datastore and could cause a cluster outage."
    - 'level=fatal msg="/var/lib/rancher/rke2/server/tls/service.key newer than datastore and could cause cluster outage."'
  no_match:
    - Reconciling bootstrap data between datastore and disk
