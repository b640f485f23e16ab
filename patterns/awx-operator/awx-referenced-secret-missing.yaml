id: awx-referenced-secret-missing
kind: cause
severity: error
confidence: likely
title: The Secret {{secret|for AWX}} that {{field|the spec}} names {{state|does not exist in the namespace of the AWX resource}}
cause: >-
  The operator looks for this Secret only beside the AWX resource, and stops when it finds none. Ansible reports that as "list
  object has no element 0", or hides it behind no_log. A Secret in another namespace, or one whose name got a kustomize hash
  suffix, does not count.
when:
  all:
    - let:
        tasks: >-
          ['Load bundle Certificate Authority Secret content', 'Load LDAP CA Certificate Secret content',
          'Load LDAP bind password Secret content', 'Load Route TLS Secret content']
    - any:
        - all:
            - use: awx-spec-names-absent-secret
            - use: awx-quote-the-failed-task
        - all:
            - any:
                - text: list object has no element 0
                  near: load_(?P<stem>bundle_cacert|ldap_cacert|ldap_password|route_tls)_secret\.yml|(?:bundle_cacert|ldap_cacert|ldap_password|route_tls)\[\W*resources
                  within: 2
                - all:
                    - use: awx-one-of-the-tasks-failed
                    - unless:
                        - {text: list object has no element 0, same: log}
                    # These tasks fail too on a Secret without data, and that of the route on one without its keys.
                    - let:
                        state: "task.contains('Route') ? 'is not in its namespace, or lacks tls.crt or tls.key' : 'is not in its namespace, or is empty'"
                - all:
                    - use: awx-one-of-the-tasks-failed
                    - {text: list object has no element 0, same: log}
            - unless:
                - use: awx-spec-names-absent-secret
            - let:
                field: >-
                  default(stem, task.contains('bundle') ? 'bundle_cacert' : task.contains('LDAP CA') ? 'ldap_cacert'
                  : task.contains('LDAP bind') ? 'ldap_password' : task.contains('Route') ? 'route_tls' : null) + '_secret'
            - maybe:
                all:
                  - {object: AWX, as: named, where: 'named.metadata.name == awx_name && awxSets(named, field)'}
                  - let: {secret: 'named.spec[field]'}
cleared_by:
  all:
    - expr: a == null
    - use: awx-run-got-to-the-resources
explains: [awx-operator-task-censored]
impact: true
fill:
  - use: awx-name-the-instance
  - let: {key: 'awxKeysOf(field)[0]'}
remediations:
  - summary: >-
      Create the Secret from a file, under exactly this name and key; delete an empty one first. A password file must not end in a
      line break.
    command: kubectl -n {{namespace}} create secret generic {{secret}} --from-file={{key}}=<file>
    risk: safe
    if: the field is not route_tls_secret
    when: {expr: field != 'route_tls_secret'}
  - summary: Create the Secret from the certificate and its key. If it exists, add the keys tls.crt and tls.key to it instead.
    command: kubectl -n {{namespace}} create secret tls {{secret}} --cert=<certificate-file> --key=<key-file>
    risk: safe
    if: the field is route_tls_secret
    when: {expr: field == 'route_tls_secret'}
  - summary: If the Secret is there under another name, put that name in the spec.
    command: >-
      kubectl -n {{namespace}} patch awx {{awx_name}} --type=merge -p '{"spec": {"{{field}}": "<its-name>"}}'
    risk: safe
    url: https://github.com/ansible/awx-operator/blob/2.19.1/docs/user-guide/advanced-configuration/trusting-a-custom-certificate-authority.md
verify: awx-reconciles
examples:
  match:
    - |
      TASK [installer : Load bundle Certificate Authority Secret content] ***
      fatal: [localhost]: FAILED! => {"censored": "the output has been hidden due to the fact that 'no_log: true' was specified for this result"}
    - |
      TASK [Load Route TLS Secret content] ***
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: list object has no element 0\n\nThe error appears to be in '/opt/ansible/roles/installer/tasks/load_route_tls_secret.yml': line 9, column 3"}
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata: {name: main, namespace: tools}
      spec:
        ldap_cacert_secret: directory-ca
      status: {conditions: [{type: Failure, status: 'True'}]}
      ---
      apiVersion: v1
      kind: SecretList
      items:
        - {apiVersion: v1, kind: Secret, metadata: {name: main-secret-key, namespace: tools}}
  no_match:
    - |
      TASK [Pick the first host] ***
      fatal: [localhost]: FAILED! => {"msg": "list object has no element 0"}
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata: {name: main, namespace: tools}
      spec:
        ldap_cacert_secret: directory-ca
      status: {conditions: [{type: Failure, status: 'True'}]}
      ---
      apiVersion: v1
      kind: SecretList
      items:
        - {apiVersion: v1, kind: Secret, metadata: {name: directory-ca, namespace: tools}}
    - |
      apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      metadata: {name: main, namespace: tools}
      spec:
        ldap_cacert_secret: directory-ca
      status: {conditions: [{type: Failure, status: 'True'}]}
