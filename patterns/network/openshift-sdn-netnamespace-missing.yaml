id: openshift-sdn-netnamespace-missing
kind: cause
severity: critical
confidence: likely
title: OpenShift SDN has no NetNamespace for {{project}}, so its pods get no network
cause: >-
  The SDN controller on the control plane creates a NetNamespace for every namespace, and a node needs its network ID to set up
  a pod. This one does not exist, so the controller is not running, or has not handled the namespace. For some seconds after a
  namespace is created, or once it is deleted, this is normal. OpenShift 3 runs that controller among the master's controllers.
when:
  regex: 'failed to find netid for namespace: (?P<project>[a-z0-9-]+), netnamespaces\S* "[^"]+" not found'
confirm:
  - summary: See whether the controller runs, and add its log to the input.
    command: oc -n openshift-sdn get pods -l app=sdn-controller; oc -n openshift-sdn logs -l app=sdn-controller --tail=50
explains: [pod-sandbox-failed]
scope: namespace
remediations:
  - summary: >-
      If the namespace still exists and the error lasts, mend what the controller's log or events name, and restart it. It then
      creates the missing NetNamespaces. Running pods keep their network.
    command: oc -n openshift-sdn delete pods -l app=sdn-controller
    risk: disruptive
    url: https://github.com/openshift/sdn/blob/master/README.md
verify:
  - summary: The NetNamespace exists, and the waiting pods start by themselves.
    command: oc get netnamespace {{project}}
    otherwise: >-
      Give the controller's new log and the output of `oc describe clusteroperator network` to awx-rca or to whoever helps you.
examples:
  match:
    - 'CNI request failed with status 400: ''failed to find netid for namespace: shop, netnamespaces.network.openshift.io "shop" not found'
  no_match:
    - 'Netid for namespace: shop exists but not found in vnid map'
