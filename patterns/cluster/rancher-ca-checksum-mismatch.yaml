id: rancher-ca-checksum-mismatch
kind: cause
severity: error
confidence: confirmed
title: The CA certificate that Rancher serves does not match the checksum that its agent was given
cause: >-
  The agent downloads Rancher's cacerts and compares its SHA-256 sum with --ca-checksum or CATTLE_CA_CHECKSUM. They differ, so
  it stops, and the node or cluster does not register. The command or manifest dates from before Rancher's CA changed, or
  the address leads to Rancher's internal port, which serves another CA, or to another server.
when:
  text: does not match given --ca-checksum
explains: [crash-loop, container-failed]
impact: true
remediations:
  - summary: >-
      Check that the URL is your Rancher's and that its cacerts setting holds the CA that you expect. Copy the registration
      command from Rancher again, and run that. Do not just paste the sum from the error, which would trust whoever answered.
    risk: safe
    url: https://github.com/rancher/system-agent/blob/main/install.sh
  - summary: >-
      If a fresh command fails too, compare what <rancher-url>/cacerts returns with the internal-cacerts setting. If they are the
      same, the ingress or load balancer reaches Rancher's internal port 444, as port 443 of the rancher Service does in 2.12.
      Send the traffic through an ingress to port 80 of that Service.
    risk: disruptive
    url: https://github.com/rancher/rancher/issues/53273
  - summary: >-
      If it is the agent of a registered cluster and you changed Rancher's CA on purpose, give it the sum from the new
      registration command.
    command: kubectl -n cattle-system set env deployment/cattle-cluster-agent CATTLE_CA_CHECKSUM=<new-checksum>
    risk: disruptive
verify:
  - summary: The agent gets past the check, and Rancher shows the node or cluster as Active.
    otherwise: Give the agent's new log to awx-rca or to whoever helps you.
examples:
  match:
    - 'ERROR: Configured cacerts checksum (1a2b3c) does not match given --ca-checksum (4d5e6f)'
  no_match:
    - 'INFO: Value from https://rancher.example.org/v3/settings/cacerts is an x509 certificate'
