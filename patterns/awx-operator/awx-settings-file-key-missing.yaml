id: awx-settings-file-key-missing
kind: cause
severity: error
confidence: confirmed
title: extra_settings_files of AWX asks {{holder.kind}} {{holder}} for the key {{entry.key}}, which it lacks
cause: >-
  The pods of AWX mount that one key as a settings file. The kubelet cannot set the volume up without it, so they do not start.
when:
  all:
    - object: AWX
      as: a
      each: {group: "['configmaps', 'secrets']", entry: 'a.spec.extra_settings_files[group]'}
      where: awxIsUnsettled(a) && has(entry.key)
      quote: extra_settings_files names {{entry.key}} of {{entry.name}}
    - object: [ConfigMap, Secret]
      as: holder
      where: >-
        holder.metadata.name == entry.name && holder.kind.lowerAscii() + 's' == group && size(awxKeysIn(holder)) > 0
        && !(entry.key in awxKeysIn(holder))
      quote: its keys are {{held}}
    - let:
        awx_name: a.metadata.name
        held: awxKeysIn(holder)
        stray: 'size(held) == 1 && !a.spec.extra_settings_files[group].exists(e, e.key == held[0]) ? held[0] : null'
explains: [configmap-key-missing, secret-key-missing, awx-operator-pod-wait-timed-out]
scope: namespace
impact: true
remediations:
  - summary: If the settings are there under another key, copy them to the one that the spec names. AWX runs them as Python.
    command: >-
      kubectl -n {{namespace}} patch {{holder.kind}} {{holder}} --type=json -p '[{"op": "copy", "from": "/data/{{stray|<present-key>}}", "path": "/data/{{entry.key}}"}]'
    risk: safe
    url: https://github.com/ansible/awx-operator/blob/2.19.1/docs/user-guide/advanced-configuration/extra-settings.md
  - summary: If no key holds them, add your file under the key {{entry.key}}, or take its entry out of extra_settings_files.
    risk: safe
verify: awx-pods-start
examples:
  match:
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata: {name: main, namespace: tools}
      spec:
        extra_settings_files:
          secrets:
          - name: sso
            key: sso.py
      status: {conditions: [{type: Failure, status: 'True'}]}
      ---
      apiVersion: v1
      kind: Secret
      metadata: {name: sso, namespace: tools}
      data: {settings.py: eA==}
  no_match:
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata: {name: main, namespace: tools}
      spec:
        extra_settings_files:
          secrets:
          - name: sso
            key: sso.py
      status: {conditions: [{type: Failure, status: 'True'}]}
      ---
      apiVersion: v1
      kind: Secret
      metadata: {name: sso, namespace: tools}
      data: {sso.py: eA==}
