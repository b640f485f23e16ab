id: awx-job-stream-cut
kind: cause
severity: error
confidence: possible
title: The connection that carries a job pod's output was cut while the job ran
cause: >-
  Receptor follows the job pod's log through the API server, and something on the path closed that connection. A load balancer, firewall or
  konnectivity tunnel drops idle connections (after about 5 minutes on AKS), so a job dies during a long task that prints nothing. If it
  always happens after 4 hours it is the kubelet's stream limit instead, and on very large output it is log rotation.
when:
  regex: '(?:Stream error running pod|Error with pod.s stdout|Error reading from pod \S+): [^\n]*(?:unexpected EOF|connection reset by peer|stream error: stream ID|connection timed out)'
  without: 'dialing backend|:10250|dial tcp'
confirm:
  - summary: >-
      For several failed jobs, compare the end with the time of the last output. The same few minutes of silence each time point to
      an idle timeout.
    command: awx jobs list --status error -f human --filter id,finished,elapsed
explains: [awx-job-stream-broken]
impact: true
remediations:
  - use: awx-send-keepalives
  - use: awx-let-receptor-reconnect
verify: awx-job-runs-to-its-end
examples:
  match:
    - 'RuntimeError: Stream error running pod: unexpected EOF'
  no_match:
    - 'ERROR 2024/05/02 10:00:09 Error reading from pod awx/automation-job-71-k2x9d: context canceled'
    - 'Stream error running pod: stdin: error sending request: dial tcp 10.96.0.1:443: connect: connection timed out'
