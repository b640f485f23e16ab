id: kustomize-too-old
kind: cause
severity: error
confidence: likely
title: The kustomize in use is too old for the kustomization
cause: >-
  kubectl up to 1.20 embeds kustomize 2.0, which takes only files under resources and does not know later fields. The manifests
  were written for a newer one. Under patchesStrategicMerge, no version takes entries with path or target: those belong under
  patches.
when:
  regex:
    - 'rawResources failed to read Resources: .*must be a file'
    - must be a file \(got d='
    - Kustomization\.patchesStrategicMerge of type patch\.StrategicMerge
  # No version takes a directory as the file of a generator.
  without: (?i)NewResMapFrom(?:ConfigMap|Secret)Args|file sources
remediations:
  - summary: Use kubectl 1.21 or later, or build with a current kustomize and pipe the result to kubectl.
    command: kustomize build <directory> | kubectl apply -f -
    risk: disruptive
    url: https://github.com/kubernetes-sigs/kustomize/pull/1573
verify: command-succeeds
examples:
  match:
    - 'error: rawResources failed to read Resources: Load from path ../shop failed: ''../shop'' must be a file (got d=''/srv/shop'')'
    - 'error: json: cannot unmarshal object into Go struct field Kustomization.patchesStrategicMerge of type patch.StrategicMerge'
  no_match:
    - 'error: evalsymlink failure on ''/srv/shop'' : lstat /srv/shop: no such file or directory'
