id: awx-galaxy-token-rejected
kind: cause
severity: error
confidence: likely
title: The Galaxy or automation hub server refuses ansible-galaxy with HTTP {{status}}
cause: >-
  The API token is missing, expired or was replaced: generating a new token on a private hub invalidates the old one, and a Red Hat
  offline token expires when it goes unused. A 403 can also mean that the token's user may not read that repository, come from a
  proxy, or be the rate limit of Red Hat's hub.
when:
  regex:
    - 'Failed to download collection tar from \S+ HTTP Error (?P<status>401)'
    - 'Error when (?:getting|finding available api)[^\n]*\(HTTP Code: (?P<status>40[13])'
  with: (?&awx-maybe-failed-on)
  from: (?&awx-job-containers)
explains: [awx-project-sync-failed]
impact: true
remediations:
  - summary: >-
      Get a new token from the server. In AWX, put it in the organization's Galaxy credential; elsewhere, in that server's section
      of ansible.cfg. On a private hub, whatever else uses that user's old token then needs the new one.
    if: the server is a private hub or that of Red Hat
    risk: disruptive
    url: https://github.com/kurokobo/awx-on-k3s/blob/main/galaxy/README.md#use-with-awx
  - summary: Remove its token. Downloads from there need none, so a refusal without one comes from a proxy or from Galaxy itself.
    if: the server is galaxy.ansible.com
    risk: safe
  - summary: Give the token's user access to that repository on the hub, or have the proxy allow the server.
    if: a new token gets a 403 too
    risk: safe
verify: awx-requirements-install
examples:
  match:
    - 'ERROR! Error when finding available api versions from server0 (https://hub.corp.test/api/) (HTTP Code: 401, Message: Unauthorized)'
    - "ERROR! Failed to download collection tar from 'server0': HTTP Error 401: Unauthorized"
  no_match:
    - 'ERROR! Error when finding available api versions from server0 (https://hub.corp.test/api/) (HTTP Code: 502, Message: Bad Gateway)'
