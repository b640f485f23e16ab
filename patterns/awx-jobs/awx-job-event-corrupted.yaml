id: awx-job-event-corrupted
kind: cause
severity: error
confidence: possible
title: A job event was cut or spliced in the job pod's log stream
cause: >-
  AWX received part of an event, or two events joined. Large events are split over several container log records, and a kubelet log rotation
  (container-log-max-size, 10Mi by default) or a reconnect of the stream in the middle of one corrupts it. Kubernetes before 1.23.14, 1.24.8
  and 1.25.4 also puts timestamps inside long lines when receptor's reconnect support is on.
when:
  regex:
    - 'from worker stream\. Error: (?:Extra data|Unterminated string|Invalid (?:\\+escape|control character)|Expecting (?:.[,:]. delimiter|property name))'
    - 'Line with invalid JSON data: b.\{"(?:event|uuid|counter|status)"'
  # A plain line that starts with a number, such as a date, parses as that number and "extra data".
  without: '(?:Extra data|double quotes): line 1 column [1-9] \('
confirm:
  - summary: On the node, while the job runs, look for rotated files (0.log.DATE).
    command: sudo find /var/log/pods -path '*automation-job*' -name '*.log*'
explains: [awx-job-stream-broken]
impact: true
remediations:
  - use: awx-raise-the-log-size
  - use: awx-print-less
  - summary: >-
      Upgrade Kubernetes. Until then, set RECEPTOR_KUBE_SUPPORT_RECONNECT to disabled in ee_extra_env; jobs then end after 4
      hours.
    if: Kubernetes is older than 1.23.14, 1.24.8 or 1.25.4
    when:
      any:
        - {fact: kubernetes_version, version: '<1.23.14'}
        - {fact: kubernetes_version, version: '>=1.24.0, <1.24.8'}
        - {fact: kubernetes_version, version: '>=1.25.0, <1.25.4'}
    risk: disruptive
    url: https://github.com/ansible/receptor/pull/683
verify: awx-job-runs-to-its-end
examples:
  match:
    - 'Failed to JSON parse a line from worker stream. Error: Extra data: line 1 column 4102 (char 4101)'
    - 'Line with invalid JSON data: b''{"uuid": "5d1c", "counter": 912, "stdout": "ok: [we'''
  no_match:
    - "Failed to JSON parse a line from worker stream. Error: Expecting value: line 1 column 1 (char 0) Line with invalid JSON data: b''"
    - 'Failed to JSON parse a line from worker stream. Error: Extra data: line 1 column 5 (char 4) Line with invalid JSON data: b''2024-05-02 08:10:11 starting the agent'''
    - 'Failed to JSON parse a line from worker stream. Error: Expecting property name enclosed in double quotes: line 1 column 2 (char 1) Line with invalid JSON data: b"{''debug'': 1}"'
