id: awx-project-git-https-denied
kind: cause
severity: error
confidence: likely
title: 'The git server refuses access: the user name or token is missing, rejected or not allowed'
cause: >-
  git has no credential for the repository, or the token has expired or lacks read access. An AWX project sync
  takes it from the Source Control credential. GitHub, GitLab with two-factor authentication and Bitbucket do not accept account
  passwords: the password field needs an access token. An SSH key is not used with an https URL. Hosting services ask for a login
  for a misspelt URL too. A 403 may also come from a proxy or an address allow list.
when:
  regex:
    - "fatal: Authentication failed for '"
    - "fatal: could not read (?:Username|Password) for '"
    - 'remote: HTTP Basic: Access denied'
    - 'Support for password authentication was removed'
    - 'fatal: unable to access ''[a-z]+://(?:[^/@\s]*@)?(?P<host>[\w.-]+)[^\n]*?The requested URL returned error: 40[13]'
  with: (?&awx-maybe-failed-on)
  without: (?&gitops-tool)
  from: (?&awx-job-containers)
explains: [awx-project-sync-failed]
impact: true
remediations:
  - summary: >-
      On the git server, create an access token that can read the repository, and give it to git as the password. A playbook's own
      git task does not get the project's credential.
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/docsite/rst/userguide/credentials.rst
  - summary: Put the token in a Source Control credential, and give that to the project.
    if: AWX failed on the project's own repository
    when: {use: awx-fetches-the-projects-repository}
    command: awx credentials create --name <new-credential> --organization <organization> --credential_type 'Source Control' --inputs '{"username":"<git-user>","password":"<access-token>"}' && awx projects modify <project> --credential <new-credential>
    risk: safe
  - summary: >-
      Use SSH URLs for the project and what it pulls in, with a key that can read them all. AWX does not pass the project's token
      on to other https URLs.
    if: the URL is from requirements.yml or a submodule
    risk: safe
  - summary: >-
      Authorise the token for the organization's single sign-on, and have the server's address allow list and any proxy admit the
      machine that runs git. A push needs write access.
    if: a valid token gets a 403
    risk: safe
verify: awx-git-works
examples:
  match:
    - "fatal: Authentication failed for 'https://git.corp.test/ops/site.git/'"
    - 'fatal: could not read Username for ''https://git.corp.test'': No such device or address'
    - 'remote: HTTP Basic: Access denied'
    - 'remote: Support for password authentication was removed on August 13, 2021.'
    - 'fatal: unable to access ''https://git.corp.test/ops/site.git/'': The requested URL returned error: 403'
  no_match:
    - "fatal: unable to access 'https://git.corp.test/ops/site.git/': The requested URL returned error: 502"
