id: awx-project-requirements-git-failed
kind: cause
severity: error
confidence: possible
title: A role or collection in requirements.yml cannot be fetched from its git repository
cause: >-
  ansible-galaxy clones git requirements during the project sync with nothing but the project's own Source Control credential. An SSH key
  works only if that same key can read each repository, and a user name and token are not passed on to https URLs. A wrong URL or version
  fails the same way.
when:
  regex:
    - 'was NOT installed successfully: - command \S*git'
    - 'Failed to clone a Git repository from'
    - 'git clone [^\n]*failed in directory'
  with: (?&awx-maybe-failed-on)
  from: (?&awx-job-containers)
confirm:
  - summary: Try the URL with the project's key.
    command: GIT_SSH_COMMAND="ssh -i <key-file> -o IdentitiesOnly=yes" git ls-remote <repository-url>
explains: [awx-project-sync-failed]
impact: true
remediations:
  - summary: Use SSH URLs for the project and its requirements, and give the project's key read access to all of them.
    if: git was refused access
    risk: safe
    url: https://github.com/ansible/awx/issues/6933
  - summary: Correct the entry's URL, or its version, which must be a branch, tag or commit of that repository.
    if: the repository or version does not exist
    risk: safe
verify: awx-requirements-install
examples:
  match:
    - '[WARNING]: - base was NOT installed successfully: - command /usr/bin/git clone https://git.corp.test/ops/base.git base failed in directory /tmp/x (rc=128)'
    - 'ERROR! Failed to clone a Git repository from `https://git.corp.test/ops/base.git`.'
  no_match:
    - '- base was installed successfully'
