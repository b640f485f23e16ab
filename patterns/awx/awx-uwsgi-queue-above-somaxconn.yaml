id: awx-uwsgi-queue-above-somaxconn
kind: cause
severity: critical
confidence: confirmed
title: "uWSGI will not start: its listen queue is larger than net.core.somaxconn"
cause: >-
  uWSGI refuses a listen backlog above the kernel limit of its network namespace. Its listen option (in the AWX spec,
  uwsgi_listen_queue_size) is higher than net.core.somaxconn there. Above 128 the AWX operator raises that sysctl itself, but
  security_context_settings replaces its entry.
when:
  regex: 'Listen queue size is greater than the system max net\.core\.somaxconn(?: \((?P<limit>\d+)\))?'
explains: [awx-process-exited]
impact: true
remediations:
  - if: this is AWX
    when: {use: concerns-awx}
    summary: Lower the queue to the kernel's limit. The pods restart, and running jobs fail.
    command: >-
      kubectl -n {{namespace}} patch awx {{awx_name}} --type=merge -p '{"spec": {"uwsgi_listen_queue_size": {{limit|<limit>}} } }'
    risk: disruptive
  - summary: >-
      Keep uWSGI's listen option at {{limit|the limit in the message}} or below, or raise net.core.somaxconn where it runs. In a
      pod, the kubelet must allow that sysctl.
    risk: disruptive
    url: https://github.com/ansible/awx-operator/blob/devel/roles/installer/defaults/main.yml
verify: awx-pods-are-replaced
examples:
  match:
    - Listen queue size is greater than the system max net.core.somaxconn (128).
  no_match:
    - your server socket listen backlog is limited to 128 connections
