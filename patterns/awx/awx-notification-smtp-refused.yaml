id: awx-notification-smtp-refused
kind: cause
severity: warning
confidence: likely
title: The mail server refuses a notification, or the login for it
cause: >-
  The server was reached and answered with a 5xx code. 535 is a wrong password or disabled SMTP authentication, and 530 a missing
  login. 550, 553 and 554 mean that this account or machine may not relay or send as this address, that a recipient does not
  exist, or that a filter refused the message: the server's text says which.
when:
  any:
    - text: Send Notification Failed
      with: \(5[35]\d, b?[\'"]
      without: STARTTLS|[Ee]ncryption required|\(552,
    - regex: smtplib\.SMTP(?:AuthenticationError|SenderRefused|RecipientsRefused)
      near: awx/main
      within: 30
      without: STARTTLS|[Ee]ncryption required|\((?:552|4\d\d),
    - regex:
        - 'SMTP(?:AuthenticationError|SenderRefused|RecipientsRefused): '
        - 5\.7\.\d+ (?:Username and Password not accepted|Authentication unsuccessful|Client not authenticated)
      without: 'fatal: |level=|STARTTLS|[Ee]ncryption required|\((?:552|4\d\d),'
      from: (?&awx-containers)
explains: [awx-notification-failed]
impact: true
remediations:
  - summary: >-
      Have the mail server allow this account to log in and to send as this sender, or allow the cluster's address to relay.
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/docs/docsite/rst/userguide/notifications.rst
  - if: this is AWX
    when: {use: concerns-awx}
    summary: Where the answer names the account or the sender, correct them in the template. Its other fields are kept.
    command: >-
      new=$(curl -fsS -u <admin-user> https://<awx-host>/api/v2/notification_templates/<template-id>/ | jq -e
      '{notification_configuration} | .notification_configuration += {username: "<user>", password: "<password>", sender:
      "<sender-address>"}') && curl -sS -u <admin-user> -X PATCH -H 'Content-Type: application/json' -d "$new"
      https://<awx-host>/api/v2/notification_templates/<template-id>/
    risk: safe
  - if: the answer names a recipient
    summary: >-
      Correct that address in the list of recipients, or remove it.
    risk: safe
verify: awx-test-notification-arrives
examples:
  match:
    - 2024-03-04 10:12:01,310 ERROR    [5c1f] awx.main.tasks.system Send Notification Failed (535, b'5.7.3 Authentication unsuccessful')
    - (535, b'5.7.139 Authentication unsuccessful')
    - |2
        File "/var/lib/awx/venv/awx/lib64/python3.11/site-packages/awx/main/models/notifications.py", line 85, in open
      smtplib.SMTPSenderRefused: (553, b'5.7.1 Sender address rejected', 'awx@corp.test')
  no_match:
    - 2024-03-04 10:12:01,310 ERROR    [5c1f] awx.main.tasks.system Send Notification Failed 'NoneType' object is not iterable
    - 'awx.main.tasks.system Send Notification Failed (530, b''5.7.0 Must issue a STARTTLS command first'', ''awx@corp.test'')'
    - 'awx.main.tasks.system Send Notification Failed (552, b''5.3.4 Message size exceeds fixed limit'')'
    - 'awx.main.tasks.system Send Notification Failed (538, b''5.7.11 Encryption required for requested authentication mechanism'')'
