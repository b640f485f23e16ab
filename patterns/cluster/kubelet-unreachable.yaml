id: kubelet-unreachable
kind: cause
severity: error
confidence: likely
title: The API server cannot reach the kubelet on port 10250, so logs and exec fail
cause: >-
  For logs, exec and attach the API server connects to the node's kubelet, directly or through a tunnel (konnectivity, or the
  K3s agent tunnel). That connection fails: a firewall or security group blocks port 10250, the node advertises the wrong
  address, the tunnel is down, or the kubelet has stopped.
when:
  regex:
    - ':10250/(?:containerLogs|exec|attach|portForward)/\S+ (?:dial tcp|EOF|net/http|proxy error|No agent available|failed to find Session|context deadline)'
    - 'error dialing backend: (?:dial tcp|EOF|No agent available|proxy error|failed to find Session|dial timeout)'
  # The API server dials pods and webhooks in the same way.
  without: 'Will retry|calling webhook|trying to reach service|backend: dial tcp \S+:\d{2,4}: '
confirm:
  - summary: See that the node is Ready, and that its INTERNAL-IP is one that the control plane can reach.
    command: kubectl get nodes -o wide
explained_by: [awx-job-kubelet-unreachable, awx-job-kubelet-behind-proxy, node-not-ready]
remediations:
  - summary: If a firewall is in the way, open TCP 10250 on the node to the control plane alone. This does it for firewalld.
    command: >-
      sudo firewall-cmd --permanent --add-rich-rule='rule family=ipv4 source address=<control-plane-cidr> port port=10250
      protocol=tcp accept' && sudo firewall-cmd --reload
    risk: disruptive
    url: https://kubernetes.io/docs/concepts/architecture/control-plane-node-communication/
  - summary: >-
      If a worker has the wrong INTERNAL-IP, start its kubelet with --node-ip. If the message names an agent, a session or a
      proxy error, the tunnel is down, so restart the konnectivity-agent pods, or k3s-agent or rke2-agent on that node.
    risk: disruptive
  - summary: >-
      If the message says "lookup", the API server cannot resolve the node's name. Add it to DNS, or put InternalIP first in the
      API server's --kubelet-preferred-address-types.
    risk: disruptive
  - summary: >-
      If the message says "connection refused" for port 10250, the node is reached but no kubelet listens at that address. Start
      it, or correct address in its configuration.
    risk: disruptive
verify: kubelet-serves-logs
examples:
  match:
    - 'Error from server: Get "https://192.0.2.12:10250/containerLogs/shop/web-0/web": dial tcp 192.0.2.12:10250: i/o timeout'
    - 'Error from server: error dialing backend: dial tcp 192.0.2.12:10250: connect: no route to host'
  no_match:
    - 'Error from server (BadRequest): container "web" in pod "web-0" is waiting to start: ContainerCreating'
    - 'error: error dialing backend: dial tcp 10.244.1.5:8080: connect: connection refused'
