id: awx-notification-slack-refused
kind: cause
severity: warning
confidence: likely
title: 'Slack refuses an AWX notification: {{error|see its error code}}'
cause: >-
  The Slack API rejected the bot token or the channel. The app needs the chat:write scope, a valid bot token, and membership of
  the channel.
when:
  regex: (?P<error>not_in_channel|channel_not_found|invalid_auth|missing_scope|not_allowed_token_type|account_inactive)
  # The Slack SDK puts the error code on a second line.
  near: Send Notification Failed|slack_backend|Exception sending messages|Slack Notification
  within: 1
explains: [awx-notification-failed]
impact: true
remediations:
  - if: Slack does not find the app in the channel
    when: {expr: "error in ['not_in_channel', 'channel_not_found']"}
    summary: Invite the app to the channel with /invite, and check the channel's name in the template.
    risk: safe
  - if: the token or its scopes are at fault
    summary: Give the Slack app the chat:write scope, install it again, and save its bot token in the template.
    command: >-
      new=$(curl -fsS -u <admin-user> https://<awx-host>/api/v2/notification_templates/<template-id>/ | jq -e
      '{notification_configuration} | .notification_configuration += {token: "<bot-token>"}') && curl -sS -u <admin-user> -X PATCH
      -H 'Content-Type: application/json' -d "$new" https://<awx-host>/api/v2/notification_templates/<template-id>/
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/docsite/rst/userguide/notifications.rst
verify: awx-test-notification-arrives
examples:
  match:
    - "2024-03-04 10:12:01,310 ERROR    [5c1f] awx.main.tasks.system Send Notification Failed The request to the Slack API failed. The server responded with: {'ok': False, 'error': 'not_in_channel'}"
    - |
      awx.main.tasks.system Send Notification Failed The request to the Slack API failed. (url: https://www.slack.com/api/chat.postMessage)
      The server responded with: {'ok': False, 'error': 'invalid_auth'}
  no_match:
    - 2024-03-04 10:12:01,310 ERROR    [5c1f] awx.main.tasks.system Send Notification Failed 'NoneType' object is not iterable
