id: helm-template-value-missing
kind: cause
severity: error
confidence: likely
title: The chart template {{template|being rendered}} stops on a value that is not set or not accepted
cause: >-
  A template reads a key below a value that does not exist, or a check in the chart fails, and its message says what it wants.
  The values file is for another chart version or is wrongly indented, or --reuse-values kept the old release's values and so
  left out the new chart's defaults.
when:
  any:
    # Every program with Go templates prints this one.
    - regex: '(?:template: (?P<template>[^\s:]+).*)?nil pointer evaluating interface \{\}'
      near: templates/|\.Values
      within: 2
    - regex: execution error at \((?P<template>[^\s:]+):\d+
confirm:
  - summary: Compare your values with the defaults of this chart version.
    command: helm show values {{chart_ref|<chart>}}
explains: [helm-release-failed, playbook-failed, reconcile-failed]
explained_by: [awx-helm-value-required]
fill:
  - use: helm-command-line
remediations:
  - summary: Set the value that the message names in your values file, and run Helm with that file.
    command: helm -n {{namespace}} upgrade --install {{release}} {{chart_ref|<chart>}} --version <chart-version> -f <values-file>
    risk: disruptive
    url: https://github.com/helm/helm-www/blob/main/docs/chart_template_guide/debugging.md
  - summary: If you upgraded with --reuse-values, use this in its place (Helm 3.14 or later). It adds the new chart's defaults.
    command: helm -n {{namespace}} upgrade {{release}} {{chart_ref|<chart>}} --version <chart-version> --reset-then-reuse-values
    risk: disruptive
  - summary: >-
      In a chart of your own, write $.Values inside range or with, where the dot has changed.
    risk: safe
verify: helm-chart-renders
examples:
  match:
    - 'Error: UPGRADE FAILED: template: shop/templates/web.yaml:14:20: executing "shop/templates/web.yaml" at <.Values.metrics.enabled>: nil pointer evaluating interface {}.enabled'
    - 'Error: execution error at (shop/templates/secret.yaml:6:14): db.host is required'
    - |
      Error: shop/templates/web.yaml:41:28
        executing "shop/templates/web.yaml" at <.Values.image.repository>:
          nil pointer evaluating interface {}.repository
  no_match:
    - |
      template: slack:3:14: executing "slack" at <.app.status.sync>: nil pointer evaluating interface {}.sync
    - 'panic: runtime error: invalid memory address or nil pointer dereference'
