id: eda-controller-url-path-dropped
kind: cause
severity: error
confidence: confirmed
title: 'ansible-rulebook drops the path {{prefix}} from the controller URL, and gets a 404'
cause: >-
  The controller URL has a path, but the request went to /api/v2/ at the root of the host. Up to 1.0.4, ansible-rulebook keeps
  only the host of that URL. From 1.0.5 to 1.1.0 it adds api/v2/ to the path, and from 1.1.1 only v2/.
when:
  all:
    - regex: 'Error connecting to controller:? 404, message\S+ Found\S+ url=(?:URL\()?.(?P<base>https?://[^/\s]+)/api/v2/config/'
    - regex: 'Attempting to connect to Controller (?P<base>https?://[^/\s]+)(?P<prefix>(?:/[\w.~-]+)+)'
      same: log
    # With this path kept, the request is the same.
    - expr: "!(prefix in ['/api', '/api/v2'])"
explains: [eda-activation-failed, eda-controller-url-wrong]
impact: true
fill:
  - use: eda-resource-is-named
  - let:
      api_path: "prefix.matches('/api(?:/|$)') ? prefix.find('^(.*?)(?:/v2)?$') : prefix + '/api'"
remediations:
  - summary: >-
      Give the activation a decision environment with ansible-rulebook 1.1.1 or newer, and {{base}}{{api_path}}/ as the controller's
      URL. That is the host in its controller credential, if it has one.
    risk: safe
    url: https://github.com/ansible/ansible-rulebook/pull/697
  - if: the activation uses a controller token and no credential
    summary: >-
      Set the URL in the EDA resource. It serves every such activation, so each needs ansible-rulebook 1.1.1 or newer. EDA's pods
      restart.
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
    - |
      2024-03-04 10:12:01,310 - ansible_rulebook.job_template_runner - INFO - Attempting to connect to Controller https://aap.corp.test/api/
      2024-03-04 10:12:01,310 - ansible_rulebook.job_template_runner - ERROR - Error connecting to controller: 404, message='Not Found', url='https://aap.corp.test/api/v2/config/'
    - |
      2024-03-04 10:12:01,310 - ansible_rulebook.job_template_runner - INFO - Attempting to connect to Controller https://awx.corp.test/api/v2/
      2024-03-04 10:12:01,310 - ansible_rulebook.job_template_runner - ERROR - Error connecting to controller: 404, message='Not Found', url='https://awx.corp.test/api/v2/v2/config/'
