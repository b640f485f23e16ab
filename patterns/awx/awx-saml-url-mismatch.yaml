id: awx-saml-url-mismatch
kind: cause
severity: error
confidence: likely
title: 'SAML login fails: the response is not addressed to the callback as the application sees it, on {{seen|its host}}'
cause: >-
  The first URL of the message is how the application sees the request, and the second is where the provider addressed it. Behind
  a proxy, ingress or load balancer, the first may have another scheme, host or port (often http, or 8052): AWX takes them from
  the Host and X-Forwarded-Proto headers, and older releases the port from X-Forwarded-Port. If the first is the right public URL,
  it is the provider that has a wrong callback.
when:
  regex: The response was received at (?P<seen>https?://[^\s/]+)\S* instead of(?:\s(?P<sent>https?://[^\s/)]+))?
explains: [awx-sso-login-failed, awx-server-error]
impact: true
remediations:
  - if: the two URLs differ in scheme, host or port
    when: {expr: seen != sent}
    summary: >-
      Where {{seen}} is not the public address, have the proxy pass the browser's Host header, and set X-Forwarded-Proto and
      X-Forwarded-Port itself.
    risk: disruptive
    url: https://github.com/ansible/awx/issues/5570
  - if: this is AWX
    when: {all: [{expr: seen != sent}, {use: concerns-awx}]}
    summary: >-
      Where the first URL has an internal host name, and the proxy cannot keep Host, make Django read X-Forwarded-Host. Do so only
      if every request passes a proxy that sets it. The pods restart, and running jobs fail.
    command: >-
      kubectl -n {{namespace}} get awx {{awx_name}} -o json | jq '.spec.extra_settings |= [(.[]? | select(.setting !=
      "USE_X_FORWARDED_HOST")), {setting: "USE_X_FORWARDED_HOST", value: "True"}]' | kubectl replace -f -
    risk: disruptive
  - if: the first URL has port 8052 or 8053
    when: {expr: "seen != sent && seen.matches(':805[23]$')"}
    summary: >-
      An older AWX reads X-Forwarded-Port only with USE_X_FORWARDED_PORT = True in its settings. Set that, and have its nginx send
      the public port: uwsgi_param HTTP_X_FORWARDED_PORT 443; A current operator does both.
    risk: disruptive
    url: https://github.com/ansible/awx-operator/pull/28
  - if: the first URL of the message is the right public one
    summary: >-
      At the identity provider, set the callback (ACS URL, destination) to exactly that URL, with its trailing slash.
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/auth/saml.md
verify: awx-single-sign-on-works
examples:
  match:
    - "2024-03-04 10:12:01,310 ERROR    [5c1f] social Authentication failed: SAML login failed: ['invalid_response'] (The response was received at http://awx.corp.test:8052/sso/complete/saml/ instead of https://awx.corp.test/sso/complete/saml/)"
    - "2024-03-04 10:12:01,310 ERROR    [5c1f] social Authentication failed: SAML login failed: ['invalid_response'] (The response was received at https://awx.corp.test/sso/complete/saml/ instead of https://awx.corp.test/sso/complete/saml)."
  no_match:
    - "2024-03-04 10:12:01,310 ERROR    [5c1f] social Authentication failed: SAML login failed: ['invalid_response'] (Unsupported SAML version)"
