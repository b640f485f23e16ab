id: olm-existing-resources-fail-new-schema
kind: cause
severity: error
confidence: confirmed
title: 'OLM blocks the upgrade: existing resources do not fit the new schema of {{crd|a CRD}}'
cause: >-
  Before it updates a CRD, OLM validates every existing custom resource against the new schema. One lacks a field that is
  now required or has a value that is no longer allowed, so the InstallPlan fails and the old operator stays.
when:
  regex:
    - 'error validating existing CRs (?:against|agains) new CRD.{1,2}s schema(?: for "(?P<crd>[^"]+)")?'
    - updated validation is too restrictive
  # The first words also come before any failure to list the resources.
  near: too restrictive|error validating custom resource
  # With a conversion webhook OLM only warns, and goes on.
  not_near: webhook conversion strategy|new webhook will only start
explains: [olm-install-failed, manifest-field-wrong-type]
impact: true
fill:
  - use: olm-namespace-at-fault
  # An InstallPlan serves several Subscriptions, so the one that shows the error may be another operator's.
  - let: {olm_subscription: 'null', olm_csv: 'null'}
remediations:
  - summary: >-
      Edit the resource that the message names so that it fits the new schema, and all others like it: OLM names only the
      first. See that the change was kept, since the old CRD drops fields that it does not know. If it was not, ask the
      publisher, and leave the old operator running. Do not delete the CRD, which would delete all its resources.
    command: kubectl -n <its-namespace> edit {{crd|<its-kind>}} <its-name>
    risk: disruptive
    url: https://github.com/operator-framework/operator-lifecycle-manager/issues/3342
  - use: olm-subscribe-again
verify: olm-subscription-is-fulfilled
examples:
  match:
    - 'error validating existing CRs against new CRD''s schema for "widgets.example.test": updated validation is too restrictive: [].spec.size: Required value'
    - |
      error validating existing CRs against new CRD's schema for "widgets.example.test": error validating custom resource against new schema for Widget shop/big: [].spec.size: Required value
  no_match:
    - |
      error validating existing CRs against new CRD's schema for "widgets.example.test": conversion webhook for example.test/v1, Kind=Widget failed: connection refused
    - 'error validating data: apiVersion not set'
    - |
      error validating existing CRs against new CRD's schema for "widgets.example.test": the server could not find the requested resource
    - |
      The new webhook will only start after the bundle is upgraded
      
      CRD: "widgets.example.test"
      Validation Error: error validating example.test/v1, Kind=Widget "shop/big": updated validation is too restrictive: [].spec.size: Required value
