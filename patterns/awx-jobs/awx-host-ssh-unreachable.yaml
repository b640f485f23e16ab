id: awx-host-ssh-unreachable
kind: cause
severity: error
confidence: likely
title: The job cannot open an SSH connection to {{host|the managed host}}
cause: >-
  The connection to the SSH port was refused or timed out, or no SSH greeting came. In AWX, Ansible connects from the job pod or an
  execution node, so a firewall, NetworkPolicy or route can block it although the AWX host gets through. The host may also be down,
  need a jump host, or have an address inside the cluster's pod or service range. An ssh command in a task connects from where that
  task runs.
when:
  any:
    - regex:
        - 'via ssh: ssh: connect to host (?P<host>\S+) port (?P<port>\d+): '
        - 'via ssh: [^\n]*timed out during banner exchange'
      from: (?&awx-job-containers)
    - regex: 'ssh: connect to host (?P<host>\S+) port (?P<port>\d+): '
      not_near: remote repository|git (?:ls-remote|clone|fetch)|Cloning into|project using git
      without: host (?:ssh\.)?(?:git|bitbucket|dev\.azure)
      from: (?&awx-job-containers)
    - regex:
        - 'ssh connect failed: (?:Timeout connecting|Connection refused|No route to host)'
        - Unable to connect to port (?P<port>\d+) on (?P<host>[\w.-]+)
      from: (?&awx-job-containers)
confirm:
  - summary: >-
      Try it from where ssh ran, such as a pod in the job pods' namespace or the execution node. A server that answers prints its
      keys.
    command: ssh-keyscan -T 5 -p {{port|22}} {{host}}
explains: [playbook-failed]
impact: true
remediations:
  - summary: >-
      Set ansible_connection: local for it. In AWX, localhost is the job's container, which has no sshd. To manage the AWX host,
      give its address.
    if: the task is meant to run where Ansible does
    when: {expr: "onlyRulesOut(host != null && isLocalhost(host) && default(port, '22') == '22')"}
    risk: safe
  - summary: >-
      Start the host and its sshd, and allow TCP {{port|22}} to it from where ssh ran, in AWX the nodes that run jobs. Correct
      ansible_host and ansible_port in the inventory if they are wrong.
    risk: safe
    url: https://github.com/ansible/ansible-documentation/blob/devel/docs/docsite/rst/inventory_guide/connection_details.rst
  - summary: 'Set ansible_connection: winrm for it. Ansible uses SSH unless it is told otherwise.'
    if: it is a Windows host without SSH
    risk: safe
  - summary: >-
      Set ansible_ssh_common_args: '-o ProxyCommand="ssh -W %h:%p <jump-user>@<jump-host>"' for these hosts; for libssh, give that
      command as ansible_libssh_proxy_command. The inner ssh checks host keys, so the job needs the jump host's in a known_hosts
      file.
    if: the host is behind a jump host
    risk: safe
verify: job-passes
examples:
  match:
    - 'fatal: [web1]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: ssh: connect to host 192.0.2.30 port 22: Connection timed out"}'
    - 'ssh: connect to host 192.0.2.7 port 22: No route to host'
    - 'fatal: [web1]: FAILED! => {"msg": "ssh connection failed: ssh connect failed: Timeout connecting to 192.0.2.7"}'
    - 'fatal: [web1]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: Connection timed out during banner exchange"}'
    - 'fatal: [sw1]: FAILED! => {"changed": false, "msg": "[Errno None] Unable to connect to port 22 on 192.0.2.7"}'
    - 'fatal: [localhost]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: ssh: connect to host localhost port 22: Connection refused"}'
  no_match:
    - 'fatal: [web1]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: Permission denied (publickey)."}'
