id: ansible-operator-library-uses-md5
kind: cause
severity: error
confidence: likely
title: An Ansible template or Python library uses MD5, which FIPS mode on the node disables
cause: >-
  The node's kernel runs in FIPS mode, so OpenSSL refuses MD5. A template, or a library that the Ansible tasks load, such as the
  Kubernetes client, hashes with it, and the run fails at that lookup. A task path under /opt/ansible means that an operator ran it,
  and not a playbook of yours.
when:
  regex:
    - EVP_DigestInit_ex\W+disabled for (?:FIPS|fips)
  with: 'fatal: \[localhost\]|running the lookup plugin'
  without: (?&failed-on-a-remote-host)
  near: /opt/ansible/|lookup plugin \W*(?:template|k8s|kubernetes\.core\.k8s)\b
  not_near: /runner/
explains: [playbook-failed]
impact: true
remediations:
  - summary: >-
      Upgrade it, or run it on a node without FIPS mode. AWX Operator needs 2.1.0 or later: 1.3.0 mended its Kubernetes client, and
      2.1.0 its templates.
    if: an operator ran it
    risk: disruptive
    url: https://github.com/ansible/awx-operator/pull/1258
  - summary: >-
      For the k8s lookup, upgrade the Python package kubernetes to 25.3.0 or later. In a template, replace the md5 filter with
      hash('sha256').
    if: the playbook is your own
    risk: safe
verify:
  - summary: The next run gets past the task that failed.
    otherwise: Give its new output to awx-rca. A later task may use MD5 too.
examples:
  match:
    - 'fatal: [localhost]: FAILED! => {"msg": "An unhandled exception occurred while running the lookup plugin ''template''. original message: [digital envelope routines: EVP_DigestInit_ex] disabled for FIPS"}'
    - |
      fatal: [localhost]: FAILED! => {"msg": "An unhandled exception occurred while running the lookup plugin 'k8s'. original message: [digital envelope routines: EVP_DigestInit_ex] disabled for FIPS"}
  no_match:
    - |
      fatal: [localhost]: FAILED! => {"msg": "MODULE FAILURE", "module_stderr": "ValueError: [digital envelope routines: EVP_DigestInit_ex] disabled for FIPS"}
    - 'ValueError: [digital envelope routines: EVP_DigestInit_ex] disabled for FIPS'
