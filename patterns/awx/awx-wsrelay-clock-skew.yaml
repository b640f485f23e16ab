id: awx-wsrelay-clock-skew
kind: cause
severity: error
confidence: confirmed
title: The clocks of AWX's web and task nodes differ by {{skew|over 300}} seconds
cause: >-
  The websocket relay signs each connection with the current time, and the web pod refuses a signature more than five minutes
  off. Job output stops updating live until the nodes agree on the time.
when:
  regex: 'Potential replay attack or machine\(s\) time out of sync(?: by -?(?P<skew>\d+))?'
explains: [awx-wsrelay-secret-mismatch]
scope: namespace
impact: true
remediations:
  - summary: >-
      Turn on time synchronisation on each node that runs AWX pods. The wrong clock jumps by minutes, which can upset what runs on
      that node.
    command: sudo timedatectl set-ntp true
    risk: disruptive
    url: https://github.com/ansible/awx/blob/24.6.1/awx/main/consumers.py
verify:
  - summary: 'timedatectl says "System clock synchronized: yes" on each node, and job output is live again.'
    command: timedatectl status
    otherwise: Check that the nodes can reach their time servers, on UDP port 123.
examples:
  match:
    - 2024-03-04 10:12:01,310 WARNING  [-] awx.main.consumers Potential replay attack or machine(s) time out of sync by 412 seconds.
  no_match:
    - 2024-03-04 10:12:01,310 WARNING  [-] awx.main.tasks.system Heartbeat skew - interval=62.1000, expected=60
