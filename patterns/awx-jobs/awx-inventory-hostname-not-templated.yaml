id: awx-inventory-hostname-not-templated
kind: cause
severity: error
confidence: likely
title: The inventory plugin cannot build a host name for a machine, so the whole sync fails
cause: >-
  The plugin tries each expression under hostnames in turn, and stops the sync if none gives a name. A machine lacks the
  property or tag that they use, as a VM does that is half created, orphaned or inaccessible, or the property is not among those
  that the source fetches. The message ends with each expression and its error.
when:
  regex:
    - Could not template any
    - template any hostname for
  near: 'hostname|errors for each'
  within: 1
  from: (?&awx-job-containers)
explains: [awx-inventory-sync-failed]
impact: true
remediations:
  - summary: >-
      In the source's variables, add a last entry to hostnames that every machine has: default for Azure, or name for VMware, which
      must be among its properties. Keep the present entries first, or every host is renamed. If the source sets no
      hostnames, VMware's is config.name + "_" + config.uuid.
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/docsite/rst/userguide/inventories.rst
  - summary: Find the machine that lacks the property or tag, and repair it at the provider.
    if: the sync worked until recently
    risk: safe
verify: awx-inventory-syncs
examples:
  match:
    - '[WARNING]:  * Failed to parse /runner/inventory/azure_rm.yml with auto plugin: Could not template any hostname for host, errors for each preference: tags.vm_name: ''dict object'' has no attribute ''vm_name'''
    - |
      [WARNING]:  * Failed to parse /runner/project/lab.vmware.yml with auto plugin: Could not
      template any hostname for host, errors for each preference: guest.hostName: 'guest' is undefined
  no_match:
    - '[WARNING]:  * Failed to parse /runner/inventory/foreman.yml with auto plugin: timed out'
