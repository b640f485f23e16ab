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
  without: error listing resources|conversion webhook for|request to convert CR|error creating validator|a webhook conversion strategy
explains: [olm-install-failed, manifest-field-wrong-type]
impact: true
fill:
  - use: olm-object-at-fault
remediations:
  - summary: >-
      Edit the resource that the message names so that it fits the new schema. Do not delete the CRD, which would delete all its
      resources.
    command: kubectl -n <its-namespace> edit {{crd|<its-kind>}} <its-name>
    risk: disruptive
    url: https://github.com/operator-framework/operator-lifecycle-manager/issues/3342
  - use: olm-subscribe-again
  - summary: >-
      After a failed upgrade the namespace holds two CSVs of this operator. If you subscribe again, delete both beforehand:
      one that is left blocks the new Subscription.
    risk: disruptive
verify: olm-operator-is-installed
examples:
  match:
    - 'error validating existing CRs against new CRD''s schema for "widgets.example.test": updated validation is too restrictive: [].spec.size: Required value'
  no_match:
    - |
      error validating existing CRs against new CRD's schema for "widgets.example.test": conversion webhook for example.test/v1, Kind=Widget failed: connection refused
    - 'error validating data: apiVersion not set'
