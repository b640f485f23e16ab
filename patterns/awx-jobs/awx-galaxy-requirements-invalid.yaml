id: awx-galaxy-requirements-invalid
kind: cause
severity: error
confidence: likely
title: ansible-galaxy cannot make sense of requirements.yml, or of a name that it was given
cause: >-
  The file is empty, is not valid YAML, or has an entry that is neither a namespace.collection name nor a path or URL that exists.
  collections/requirements.yml needs a collections: key. In AWX 22.5.0, paths relative to the project did not resolve.
when:
  regex:
    - Neither the collection requirement entry key
    - Failed to parse the requirements yml at
    - No requirements found in file
    - Expecting requirements file to be a dict
    - Must specify name or src for role
  with: (?&awx-maybe-failed-on)
  from: (?&awx-job-containers)
explains: [awx-project-sync-failed]
impact: true
remediations:
  - summary: >-
      Correct the file or name that the message is about. A collections file has a collections: key, with a list of
      namespace.collection names under it.
    risk: safe
    url: https://github.com/ansible/ansible-documentation/blob/devel/docs/docsite/rst/collections_guide/collections_installing.rst
  - summary: Upgrade AWX to 22.6.0 or later, where paths relative to the project resolve again.
    if: AWX is 22.5.0, and the entry is a relative path
    when:
      all:
        - {fact: awx_version, version: '>=22.5.0, <22.6.0'}
        - {text: Neither the collection requirement entry key, same: log}
    risk: disruptive
    url: https://github.com/ansible/awx/pull/14258
verify: awx-requirements-install
examples:
  match:
    - ERROR! Expecting requirements file to be a dict with the key 'collections' that contains a list of collections to install
    - 'ERROR! Neither the collection requirement entry key ''name'', nor ''source'' point to a concrete resolvable collection artifact.'
    - 'ERROR! Failed to parse the requirements yml at ''/var/lib/awx/projects/_8__site/roles/requirements.yml'' with the following error:'
    - 'ERROR! No requirements found in file ''collections/requirements.yml'''
    - 'ERROR! Must specify name or src for role'
  no_match:
    - Starting galaxy collection install process
