id: eda-controller-url-path-dropped
kind: cause
severity: error
confidence: confirmed
title: 'ansible-rulebook drops the path {{prefix}} from the controller URL, and gets a 404'
cause: >-
  The controller URL has a path, but the request went to /api/v2/ at the root of the host. Older releases of ansible-rulebook keep
  only the host of that URL. From 1.1.1 the path is kept, and v2/ is added to it.
when:
  all:
    - regex: 'Error connecting to controller:? 404, message\S+ Found\S+ url=(?:URL\()?.(?P<base>https?://[^/\s]+)/api/v2/'
    - regex: 'Attempting to connect to Controller (?P<base>https?://[^/\s]+)(?P<prefix>(?:/[\w.~-]+)+)'
      same: log
explains: [eda-activation-failed, eda-controller-url-wrong]
impact: true
fill:
  - use: eda-resource-is-named
  - let:
      api_path: "prefix.matches('/api(?:/|$)') ? prefix.find('^(.*?)(?:/v2)?$') : prefix + '/api'"
remediations:
  - summary: Use a decision environment with ansible-rulebook 1.1.1 or newer for the activation.
    risk: safe
    url: https://github.com/ansible/ansible-rulebook/pull/697
  - summary: >-
      With that release, give the URL up to the API's root, {{base}}{{api_path}}/. Where the activation has a controller
      credential, set it there.
    command: >-
      kubectl -n {{namespace}} patch eda {{eda|<eda-name>}} --type=merge -p '{"spec": {"automation_server_url":
      "{{base}}{{api_path}}/"} }'
    risk: disruptive
verify: eda-activation-runs
examples:
  match:
    - |
      2024-03-04 10:12:01,310 - ansible_rulebook.job_template_runner - INFO - Attempting to connect to Controller https://tools.corp.test/automation/
      2024-03-04 10:12:01,310 - ansible_rulebook.job_template_runner - ERROR - Error connecting to controller 404, message='Not Found', url=URL('https://tools.corp.test/api/v2/config/')
  no_match:
    - |
      2024-03-04 10:12:01,310 - ansible_rulebook.job_template_runner - INFO - Attempting to connect to Controller https://aap.corp.test/
      2024-03-04 10:12:01,310 - ansible_rulebook.job_template_runner - ERROR - Error connecting to controller: 404, message='Not Found', url='https://aap.corp.test/api/v2/config/'
