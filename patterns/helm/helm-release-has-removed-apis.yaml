id: helm-release-has-removed-apis
kind: cause
severity: error
confidence: confirmed
title: Helm's stored manifest of the release uses API versions that the cluster has removed
cause: >-
  To upgrade or uninstall, Helm first reads the manifest that it saved for the current revision. Kubernetes was upgraded since
  and no longer knows an API version in it, so even a corrected chart fails.
when:
  # Helm says the same of a custom resource whose CRD is gone.
  any:
    - text:
        - current release manifest contains removed kubernetes api
        - unable to build kubernetes objects from current release manifest
        - unable to build kubernetes objects for delete
      with: in version \W*(?&built-in-api-group)/
    - text: current release manifest contains removed kubernetes api
      without: in version
explains: [helm-release-failed, playbook-failed, reconcile-failed, api-version-removed]
impact: true
fill:
  - use: helm-command-line
remediations:
  - summary: >-
      Rewrite the stored manifest with the plugin github.com/helm/helm-mapkubeapis (install it first; --dry-run shows the
      changes). Then uninstall, or upgrade to a chart version that uses the current APIs.
    command: helm mapkubeapis {{release}} --namespace {{namespace}}
    risk: safe
    url: https://github.com/helm/helm-www/blob/main/docs/topics/kubernetes_apis.md
verify: command-succeeds
examples:
  match:
    - 'Error: UPGRADE FAILED: unable to build kubernetes objects from current release manifest: no matches for kind "PodSecurityPolicy" in version "policy/v1beta1"'
    - 'Error: UPGRADE FAILED: current release manifest contains removed kubernetes api(s) for this kubernetes version and it is therefore unable to build the kubernetes objects for performing the diff.'
    - 'Error: unable to build kubernetes objects for delete: no matches for kind "PodSecurityPolicy" in version "policy/v1beta1"'
  no_match:
    - |
      Error: UPGRADE FAILED: current release manifest contains removed kubernetes api(s) for this kubernetes version and it is therefore unable to build the kubernetes objects for performing the diff. error from kubernetes: unable to recognize "": no matches for kind "ServiceMonitor" in version "monitoring.coreos.com/v1"
    - 'Error: unable to build kubernetes objects from release manifest: no matches for kind "PodSecurityPolicy" in version "policy/v1beta1"'
