id: awx-backup-chown-refused
kind: cause
severity: error
confidence: confirmed
title: The backup volume does not let the AWXBackup change the owner of the dump
cause: >-
  Before operator 2.10.0 the backup role runs chown and chmod on the dump file. NFS with root squash, SMB shares and similar
  storage refuse that, so the backup fails before pg_dump starts.
when:
  all:
    - regex: 'ch(?:own|mod): changing (?:group|ownership|permissions) of \W{1,3}/backups/tower-openshift-backup[^ /]*/tower\.db'
      # A chown -R by hand meets the other files too.
      not_near: 'changing \w+ of \S+/(?:secrets\.yml|awx_object)|ch(?:own|mod) -R'
    - unless:
        - {fact: awx_operator_version, version: '>=2.10.0'}
explains: [playbook-failed]
impact: true
fill:
  - use: awx-name-the-backup
  - let: {fixed_in: "'2.10.0'"}
remediations:
  - summary: Back up to a claim whose storage allows chown. You also need that backup before an upgrade.
    command: >-
      kubectl -n {{namespace}} patch awxbackup {{backup}} --type=merge -p '{"spec": {"backup_pvc": "<other-claim>"}}'
    risk: safe
    url: https://github.com/ansible/awx-operator/issues/1210
  - summary: To use this volume, upgrade to operator 2.10.0 or later, which dropped the chown and chmod.
    risk: disruptive
    url: https://github.com/ansible/awx-operator/pull/1667
  - use: awx-upgrade-with-kustomize
  - use: awx-upgrade-with-helm
  - use: awx-replace-the-sidecar
verify: awx-backup-finishes
examples:
  match:
    - 'chown: changing ownership of ''/backups/tower-openshift-backup-2023-03-01-02:00:00/tower.db'': Operation not permitted'
  no_match:
    - |
      $ chown -R 26:0 /backups
      chown: changing ownership of '/backups/tower-openshift-backup-2024-03-01-020000/tower.db': Operation not permitted
    - 'chown: changing ownership of ''/backups/etcd.db'': Operation not permitted'
