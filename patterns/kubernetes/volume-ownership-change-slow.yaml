id: volume-ownership-change-slow
kind: cause
severity: warning
title: Mounting is slow because the kubelet changes the owner of every file on the volume
cause: >-
  The pod sets fsGroup, so at each mount the kubelet walks the whole volume to set its group and mode. With very many files that
  outlasts the mount timeout, and the pod waits in ContainerCreating. Older kubelets warn of this at every mount, however quick,
  so there the mount may wait for something else.
when:
  any:
    - regex: 'Setting volume ownership for \S+ is taking longer than expected'
    # Older kubelets print this at every mount, however quick.
    - all:
        - text: and fsGroup set. If the volume has a lot of files
          without: '~(?:secret|configmap|projected|downward-api|empty-dir)'
        - regex: 'Unable to (?:attach or )?mount volumes'
confirm:
  - summary: See whether the pod has another mount or attach error. If so, repair that first.
    command: kubectl -n {{namespace}} describe pod {{pod}}
sure_if:
  text: is taking longer than expected
cleared_by:
  use: pod-got-past-setup
explains: [volume-mount-failed]
fill:
  - use: find-who-manages-it
remediations:
  - summary: >-
      Let this walk finish, since a new pod would begin it again. Then have the kubelet skip it whenever the top directory is
      already right.{{managed_note|}}
    command: kubectl -n {{namespace}} patch {{workload}} -p '{"spec":{"template":{"spec":{"securityContext":{"fsGroupChangePolicy":"OnRootMismatch"}}}}}'
    risk: disruptive
    url: 'https://kubernetes.io/docs/tasks/configure-pod-container/security-context/#configure-volume-permission-and-ownership-change-policy-for-pods'
verify: pods-are-ready
examples:
  match:
    - |
      Setting volume ownership for /var/lib/kubelet/pods/1f/volumes/kubernetes.io~csi/pvc-1/mount and fsGroup set. If the volume has a lot of files then setting volume ownership could be slow
      Unable to attach or mount volumes: unmounted volumes=[data]: timed out waiting for the condition
    - Warning  VolumePermissionChangeInProgress  40s  kubelet  Setting volume ownership for /var/lib/kubelet/pods/1f/volumes/kubernetes.io~csi/pvc-1/mount is taking longer than expected, consider using OnRootMismatch
  no_match:
    - Setting volume ownership for /var/lib/kubelet/pods/1f/volumes/kubernetes.io~secret/t and fsGroup set. If the volume has a lot of files then setting volume ownership could be slow
