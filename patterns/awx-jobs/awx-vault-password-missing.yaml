id: awx-vault-password-missing
kind: cause
severity: error
confidence: likely
title: 'Ansible Vault content cannot be decrypted: the vault password is missing or wrong'
cause: >-
  The job read a vault-encrypted file or variable without a matching Vault credential on its template. Inventory syncs cannot be given a
  Vault credential at all, so an encrypted file in the group_vars or host_vars of an inventory sourced from a project fails the sync.
when:
  any:
    - regex:
        - 'but no vault secrets found'
        - 'Attempting to decrypt but no'
        - 'Decryption failed \(no vault secrets'
        - 'The vault password file \S+ was not found'
      from: (?&awx-job-containers)
    - regex: ERROR! Decryption failed
      from: (?&awx-job-containers)
explains: [playbook-failed, awx-inventory-sync-failed]
impact: true
remediations:
  - summary: >-
      Attach a Vault credential with the right password and vault id to the job template, and remove vault_password_file from the
      project's ansible.cfg. If it has one with that vault id, correct its password instead. Outside AWX, pass --ask-vault-pass.
    if: this is a job
    command: awx job_templates associate <template> --credential <vault-credential>
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/docsite/rst/administration/multi-creds-assignment.rst
  - summary: >-
      Encrypt single values with ansible-vault encrypt_string in place of whole files, or move the files next to the playbook.
    if: this is an inventory sync
    risk: safe
    url: https://github.com/ansible/awx/issues/223
  - summary: >-
      Remove vault_password_file from the project's ansible.cfg. Syncs read it too, and the file is not in their container.
    if: a sync says that the vault password file was not found
    when: {text: The vault password file, same: log}
    risk: safe
verify: awx-job-or-sync-passes
examples:
  match:
    - 'ERROR! Attempting to decrypt but no vault secrets found'
    - ERROR! Decryption failed on /runner/project/group_vars/all/vault.yml
    - 'ERROR! Decryption failed (no vault secrets were found that could decrypt)'
    - 'ERROR! The vault password file /runner/project/.vault was not found'
  no_match:
    - 'Vault password: '
