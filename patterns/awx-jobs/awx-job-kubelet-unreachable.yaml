id: awx-job-kubelet-unreachable
kind: cause
severity: error
confidence: likely
title: The API server cannot reach the kubelet to attach to a job pod or read its log
cause: >-
  Receptor attaches to each job pod and follows its log through the API server, which forwards to the kubelet on port 10250. That
  link failed: the node or its kubelet is down, its name does not resolve, a firewall lies between them, or a tunnel broke.
  Managed clusters may tunnel through konnectivity. K3s and RKE2 have an agent tunnel (egress selector), which in some releases
  drops connections when many jobs start at once.
when:
  any:
    - regex: '(?:Error opening (?:pod stream|log stream for pod)|Stream error running pod|Error running pod\. stdin|Error streaming stdin to pod|Error with pod.s std)[^\n]*(?::10250\S* (?:EOF|dial tcp|net/http|read tcp|proxy error)|error dialing backend|No agent available)'
      without: 'Will retry|proxyconnect|tls: internal error|x509'
    - regex: (?:Error opening log stream for pod|Error streaming stdin to pod)[^\n]*Will retry [12] more times[^\n]*(?::10250\S* (?:EOF|dial tcp|net/http|read tcp)|error dialing backend|No agent available)
      without: 'proxyconnect|tls: internal error|x509'
confirm:
  - summary: See whether the nodes are Ready.
    command: kubectl get nodes -o wide
  - summary: See whether the cluster has tunnel agents, and whether they run.
    command: kubectl -n kube-system get pods -o wide | grep -E "konnectivity|tunnel"
explains: [awx-job-stream-broken]
impact: true
remediations:
  - summary: Make the node's name resolve on the control plane.
    if: the message says "no such host"
    when: {text: no such host, with: 'dialing backend|:10250', same: log}
    risk: safe
  - summary: >-
      Upgrade the cluster, or, where the servers can reach every node directly, set egress-selector-mode: disabled in config.yaml
      under /etc/rancher/k3s or /etc/rancher/rke2 on each server, and restart its service.
    if: the cluster is K3s or RKE2, and the node is Ready
    when:
      all:
        - {fact: platform, is: [k3s, rke2]}
        - use: awx-keeps-the-if
    risk: disruptive
    url: https://github.com/ansible/awx/issues/12881
  - summary: Allow TCP 10250 from the control plane to every node.
    if: a firewall lies between the control plane and the nodes
    risk: safe
    url: https://github.com/ansible/awx/issues/12549
  - summary: Start the node or its kubelet. If an autoscaler removed it, launch the job again.
    if: the job pod's node is not Ready or is gone
    risk: safe
  - summary: Restart the konnectivity agents. Open log and exec streams end. On k0s they are a DaemonSet.
    if: the cluster has konnectivity agents that are not ready
    command: kubectl -n kube-system rollout restart deployment/konnectivity-agent
    risk: disruptive
verify: awx-kubelet-answers
examples:
  match:
    - 'Error opening pod stream: Get "https://192.0.2.8:10250/containerLogs/awx/automation-job-71-k2x9d/worker?follow=true": EOF'
    - 'Stream error running pod: stdin: error dialing backend: EOF, stdout: context canceled'
    - 'WARNING 2024/05/02 08:10:11 Error streaming stdin to pod awx/automation-job-71-k2x9d. Will retry 1 more times. Error: error dialing backend: EOF'
  no_match:
    - 'WARNING 2024/05/02 08:10:11 Error opening log stream for pod awx/automation-job-71-k2x9d. Will retry 4 more times. Error: error dialing backend: EOF'
