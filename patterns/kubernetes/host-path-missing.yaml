id: host-path-missing
kind: cause
confidence: confirmed
title: 'The path {{path|of the volume}} does not exist on the node as the kubelet sees it, or is of the wrong type'
cause: >-
  A hostPath volume with type Directory, File or Socket, and every local PersistentVolume, needs its path to exist on the node
  where the pod lands. The kubelet does not create it, so the mount fails. A kubelet that runs in a container, as on Talos,
  RKE1, kind or minikube, sees only the paths that are mounted into it.
when:
  regex:
    - 'hostPath type check failed: (?P<path>\S+)(?: is not a (?P<type>\w+))?'
    - 'MountVolume\.NewMounter initialization failed for volume .*path "(?P<path>[^"]+)" does not exist'
confirm:
  - summary: On the node {{node|of the pod}}, see whether the path is there, and what it is.
    command: sudo ls -ld {{path}}
explains: [volume-mount-failed]
remediations:
  - summary: >-
      If the directory may start empty, create it on the node {{node|of the pod}}, and let the user of the pod write to it if it
      must. If it should already hold data, first see that its disk is mounted.
    command: sudo mkdir -p {{path}}
    risk: safe
    when:
      expr: default(type, 'directory') == 'directory' && !path.matches('^/(?:dev|sys|proc|run|var/run|var/lib/kubelet)(?:/|$)')
    if: it is a directory for data
  - summary: If the node should have this file, put it there.
    risk: safe
    when:
      expr: default(type, '') == 'file'
    if: it is a file
  - summary: >-
      If the machine has the path and the kubelet runs in a container, mount it into that: extraMounts on Talos and kind,
      extra_binds on RKE1.
    risk: disruptive
  - summary: >-
      If the path or its type is wrong, correct the volume; a PersistentVolume has to be created again for that. If only some nodes
      have it, keep the pod on those with a nodeSelector. For a device, a socket or a directory of the kubelet, find where this node
      has it: creating it does not help.
    risk: disruptive
    url: 'https://kubernetes.io/docs/concepts/storage/volumes/#hostpath'
verify: pods-are-ready
examples:
  match:
    - 'Warning  FailedMount  40s  kubelet  MountVolume.SetUp failed for volume "conf" : hostPath type check failed: /srv/conf is not a directory'
    - 'Warning  FailedMount  40s  kubelet  MountVolume.NewMounter initialization failed for volume "disk1" : path "/mnt/disk1" does not exist'
  no_match:
    - 'Warning  FailedMount  40s  kubelet  MountVolume.SetUp failed for volume "conf" : timed out'
