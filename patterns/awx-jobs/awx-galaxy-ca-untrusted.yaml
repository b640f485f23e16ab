id: awx-galaxy-ca-untrusted
kind: cause
severity: error
confidence: likely
title: ansible-galaxy does not trust the Galaxy server's certificate
cause: >-
  A private automation hub, or a proxy that intercepts TLS to galaxy.ansible.com, presents a certificate from a CA that
  ansible-galaxy does not know. In an AWX project sync it runs in the control plane execution environment, which trusts only public
  CAs and those of bundle_cacert_secret.
when:
  regex:
    - 'attempting to call Galaxy'
    - 'Failed to download collection tar from'
  near: 'CERTIFICATE_VERIFY_FAILED'
  not_near: has expired|not yet valid|(?:Hostname|address) mismatch|Key Identifier|key usage|marked critical|too weak
  within: 2
  with: (?&awx-maybe-failed-on)
  from: (?&awx-job-containers)
explains: [awx-galaxy-unreachable]
impact: true
remediations:
  - use: awx-syncs-trust-the-ca
  - summary: >-
      Add the CA to the trust store of the machine or image that runs ansible-galaxy. On Debian and Ubuntu, use
      /usr/local/share/ca-certificates and update-ca-certificates.
    if: ansible-galaxy ran outside AWX, as in an image build
    command: sudo cp <ca-file>.crt /etc/pki/ca-trust/source/anchors/ && sudo update-ca-trust
    risk: safe
    url: https://github.com/ansible/ansible-documentation/blob/devel/docs/docsite/rst/collections_guide/collections_installing.rst
verify: awx-requirements-install
examples:
  match:
    - "ERROR! Unknown error when attempting to call Galaxy at 'https://hub.corp.test/api/': <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed>"
    - "ERROR! Failed to download collection tar from 'server0': <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed>"
  no_match:
    - "ERROR! Unknown error when attempting to call Galaxy at 'https://hub.corp.test/api/': <urlopen error timed out>"
    - 'ERROR! Unknown error when attempting to call Galaxy at ''https://hub.corp.test/api/'': <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: certificate has expired>'
    - 'ERROR! Unknown error when attempting to call Galaxy at ''https://hub.corp.test/api/'': <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: Missing Authority Key Identifier>'
