id: awx-saml-url-mismatch
kind: cause
severity: error
confidence: likely
title: 'SAML login fails because the application sees its own URL as {{seen|something else}}'
cause: >-
  The SAML response is addressed to the public URL, but behind the proxy, ingress or load balancer AWX rebuilds the request with
  another scheme, host or port (often http, or 8052). It takes them from the Host and X-Forwarded-Proto headers, and older
  releases the port from X-Forwarded-Port. If the first URL of the message is the right public one, it is the provider that has a
  wrong callback.
when:
  regex: The response was received at (?P<seen>https?://[^\s/]+)\S* instead of
explains: [awx-sso-login-failed, awx-server-error]
impact: true
remediations:
  - summary: >-
      Have the proxy pass the browser's Host header, and set X-Forwarded-Proto and X-Forwarded-Port itself. The callback at the
      identity provider must be the same public address.
    risk: disruptive
    url: https://github.com/ansible/awx/issues/5570
  - if: this is AWX
    when: {use: concerns-awx}
    summary: >-
      Where the first URL has an internal host name, and the proxy cannot keep Host, make Django read X-Forwarded-Host. Do so only
      if every request passes a proxy that sets it. The pods restart.
    command: >-
      kubectl -n {{namespace}} get awx {{awx_name}} -o json | jq '.spec.extra_settings |= [(.[]? | select(.setting !=
      "USE_X_FORWARDED_HOST")), {setting: "USE_X_FORWARDED_HOST", value: "True"}]' | kubectl replace -f -
    risk: disruptive
  - if: the first URL has port 8052
    when: {expr: "seen.endsWith(':8052')"}
    summary: >-
      An older AWX reads X-Forwarded-Port only with USE_X_FORWARDED_PORT = True in its settings. Set that, and have its nginx send
      the public port: uwsgi_param HTTP_X_FORWARDED_PORT 443; A current operator does both.
    risk: disruptive
    url: https://github.com/ansible/awx-operator/pull/28
  - if: the first URL of the message is the right public one
    summary: >-
      At the identity provider, set the callback (ACS URL, destination) to exactly that URL, with its trailing slash.
    risk: safe
verify: awx-single-sign-on-works
examples:
  match:
    - "2024-03-04 10:12:01,310 ERROR    [5c1f] social Authentication failed: SAML login failed: ['invalid_response'] (The response was received at http://awx.corp.test:8052/sso/complete/saml/ instead of https://awx.corp.test/sso/complete/saml/)"
  no_match:
    - "2024-03-04 10:12:01,310 ERROR    [5c1f] social Authentication failed: SAML login failed: ['invalid_response'] (Unsupported SAML version)"
