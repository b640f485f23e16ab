id: awx-project-signature-invalid
kind: cause
severity: error
confidence: likely
title: The project's signature is missing, or its content does not match it
cause: >-
  The project has a Content Signature Validation credential, and the branch was never signed, the GPG signature of its checksum
  manifest is not from that key, or files were changed after signing. Jobs are refused until a sync validates. AWX says this of any
  failure in its verification tasks; the sync's own output says which.
when:
  text: 'failed due to signature validation failure'
explains: [awx-project-sync-failed]
impact: true
remediations:
  - summary: Review what changed since the last signing. Then sign the project again in your checkout, and push.
    if: the changes are yours
    command: ansible-sign project gpg-sign . && git add .ansible-sign && git commit -m 'Sign the project' && git push
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/docsite/rst/userguide/project-sign.rst
  - summary: Put the signer's new public key in the project's Content Signature Validation credential.
    if: the signing key was replaced
    risk: safe
  - summary: Write a MANIFEST.in that lists the files to protect, then sign the project with the credential's key, and push.
    if: the sync says "Expected file not found"
    command: ansible-sign project gpg-sign . && git add MANIFEST.in .ansible-sign && git commit -m 'Sign the project' && git push
    risk: safe
verify: awx-project-syncs
examples:
  match:
    - 'Last project update failed due to signature validation failure.'
  no_match:
    - 'Missing a revision to run due to failed project update.'
