id: api-version-not-served
kind: cause
severity: error
confidence: likely
title: This cluster does not serve {{missing|the kind}} in {{api|the API version used}}
cause: >-
  No CRD can provide this API group, and the server does not offer this kind in this version. Either the cluster is older than
  the software needs (Ingress v1 came in 1.19, CronJob and PodDisruptionBudget v1 in 1.21, autoscaling/v2 in 1.23), or kind or
  apiVersion is misspelt or lacks its group. Both are case-sensitive. An alpha version is off by default, or was removed.
when:
  regex:
    - no matches for kind \W*(?P<missing>\w+)\W* in version \W*(?P<api>(?:(?:(?&built-in-api-group)|[\w-]+)/)?[vV]\d\w*)"
    - Failed to find exact match for (?P<api>(?&built-in-api-group)/v\dalpha\d)\.(?P<missing>\w+)
  without: in version \W*(?&built-in-api-group)/v\dbeta\d
confirm:
  - summary: See in which version the cluster serves the kind.
    command: kubectl api-resources | grep -i {{missing|<its-kind>}}
explains: [playbook-failed, reconcile-failed, helm-release-failed, cache-sync-timeout, crash-loop, container-failed]
remediations:
  - summary: >-
      Correct kind and apiVersion in the manifest to what the cluster serves. If the cluster is too old for them, upgrade it,
      or use an older release of the software.
    risk: safe
    url: https://kubernetes.io/docs/reference/using-api/deprecation-guide/
verify: object-is-accepted
examples:
  match:
    - 'error: unable to recognize "job.yaml": no matches for kind "CronJob" in version "batch/v1"'
    - 'no matches for kind "Deployment" in version "app/v1"'
    - 'no matches for kind "CronJob" in version "batch/v2alpha1"'
    - 'Failed to find exact match for batch/v2alpha1.CronJob by [kind, name, singularName, shortNames]'
  no_match:
    - no matches for kind "CronJob" in version "batch/v1beta1"
