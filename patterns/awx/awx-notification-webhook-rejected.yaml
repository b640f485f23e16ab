id: awx-notification-webhook-rejected
kind: cause
severity: warning
confidence: likely
title: 'An AWX notification is answered with HTTP status {{status|4xx or 5xx}}'
cause: >-
  The receiver, or a proxy on the way, answered with an error. 400 usually means that the body is not in the form it expects (Teams and
  Slack need their own JSON), 401 or 403 a wrong token, and 404 a wrong or revoked URL.
when:
  regex: 'Error sending (?:notification [\w.]+|webhook notification): (?P<status>[45]\d\d)'
explains: [awx-notification-failed]
impact: true
remediations:
  - if: the receiver refuses the body
    when: {expr: "status in ['400', '415', '422']"}
    summary: >-
      For the type Webhook, write the body in the receiver's format under Customize messages in the template: AWX sends {} in
      place of a body that is not valid JSON. For Mattermost, Rocket.Chat and Grafana, AWX builds the body: check the template's
      fields, such as the channel or the dashboard.
    risk: safe
  - if: the status is 429
    when: {expr: "status == '429'"}
    summary: Send fewer notifications, or raise the receiver's rate limit.
    risk: safe
  - if: the status is 500 or above
    when: {expr: status.startsWith('5')}
    summary: >-
      Check that the receiver is up, and read its log and that of any proxy before it.
    risk: safe
  - if: the receiver's URL or credentials have changed
    summary: Copy the current URL and credentials from the receiver into the notification template.
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/docsite/rst/userguide/notifications.rst
verify: awx-test-notification-arrives
examples:
  match:
    - '2024-03-04 10:12:01,310 ERROR    [5c1f] awx.main.tasks.system Send Notification Failed Error sending webhook notification: 400'
  no_match:
    - 2024-03-04 10:12:01,310 ERROR    [5c1f] awx.main.tasks.system Send Notification Failed 'NoneType' object is not iterable
