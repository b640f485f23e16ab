id: eda-decision-environment-pull-failed
kind: cause
severity: error
confidence: likely
title: EDA cannot pull the decision environment image {{image|of an activation}}
cause: >-
  The image reference of the decision environment is wrong, or its registry needs a credential that is missing or invalid. On
  Kubernetes, EDA says this for every failed pull, so it may also be a registry that is unreachable, not trusted or over its rate
  limit. The events of the activation's pod say which.
when:
  regex: Image (?P<image>[\w./:@-]+) pull failed\. The image url
explains: [eda-activation-failed]
impact: true
confirm:
  - summary: On Kubernetes, read why the pull failed.
    command: kubectl -n {{namespace}} get events --field-selector reason=Failed
remediations:
  - summary: >-
      Correct the image in the decision environment. For a private registry, create a Container Registry credential and select it
      there. The registry must be reachable from the nodes.
    risk: safe
    url: https://github.com/ansible/ansible-rulebook/blob/main/docs/decision_environment.rst
  - if: the events name DNS, a timeout, a certificate or a rate limit
    summary: Give them to awx-rca. That is mended on the nodes or at the registry, not in EDA.
    risk: safe
verify: eda-activation-runs
examples:
  match:
    - Image registry.corp.test/de:9 pull failed. The image url or the credentials may be incorrect.
  no_match:
    - Pulling image registry.corp.test/de:9
