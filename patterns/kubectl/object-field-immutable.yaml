id: object-field-immutable
kind: cause
severity: error
confidence: confirmed
title: The update changes {{field|a field}} of {{target|an existing object}}, which is immutable
cause: >-
  Some fields are fixed when an object is created: a Job's template, a Service's clusterIP, a binding's roleRef, a Secret's
  type, a StorageClass's parameters, a volume's source. The object must be recreated, or the old value kept. helm upgrade
  --force causes this for Services, because it replaces them without their clusterIP.
when:
  regex:
    - '(?:(?:(?P<object_kind>[A-Z]\w+(?:\.[a-z0-9.-]+)?) )?"(?P<target>[\w.:-]+)" is invalid: \[?(?P<field>[\w.]+)\S*: )?Invalid value: .*: field is immutable'
    - '(?&invalid-object)?(?P<field>roleRef): Invalid value: .*cannot change roleRef'
    - '(?&invalid-object)?(?P<field>parameters|provisioner|reclaimPolicy): Forbidden: updates to \w+ are forbidden'
    - '(?:(?&invalid-object)\S+ Forbidden: )?(?P<field>spec\.persistentvolumesource) is immutable after creation'
    - '(?&invalid-object)?(?P<field>spec\.clusterIPs)\S*: Invalid value: .*may not change once set'
    - '(?:(?&invalid-object)spec: Forbidden: )?pod updates may not change fields other than'
explains: [playbook-failed, reconcile-failed, helm-release-failed, olm-install-failed]
remediations:
  - summary: Keep the old value, and do not force a replacement.
    risk: safe
    url: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/declarative-config/
  - summary: >-
      To take the new value, delete that one object and apply again. A Service loses its address and a Secret its values, a Job
      runs again, and a binding's users lose their rights meanwhile. A volume stays Terminating while its claim exists, and its
      data is lost unless its reclaim policy is Retain. A custom resource takes along what it manages, such as a database, and a
      CRD all its resources.
    command: kubectl -n {{namespace}} delete {{object_kind|<its-kind>}} {{target|<its-name>}}
    risk: destructive
verify: object-is-accepted
examples:
  match:
    - 'The Service "shop" is invalid: spec.clusterIP: Invalid value: "": field is immutable'
    - 'The Pod "cart" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`'
    - 'The RoleBinding "shop" is invalid: roleRef: Invalid value: {"APIGroup":"rbac.authorization.k8s.io","Kind":"Role","Name":"web"}: cannot change roleRef'
    - 'The StorageClass "fast" is invalid: parameters: Forbidden: updates to parameters are forbidden.'
    - 'The PersistentVolume "data" is invalid: spec.persistentvolumesource: Forbidden: spec.persistentvolumesource is immutable after creation'
    - 'The Service "shop" is invalid: spec.clusterIPs[0]: Invalid value: ["10.43.0.99"]: may not change once set'
  no_match:
    - 'The Service "shop" is invalid: spec.ports[0].port: Invalid value: 0: must be between 1 and 65535'
