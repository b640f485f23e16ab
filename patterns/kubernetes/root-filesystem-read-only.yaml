id: root-filesystem-read-only
kind: cause
title: 'The container of {{pod|the pod}} crashes writing to a read-only root filesystem'
cause: >-
  The container has readOnlyRootFilesystem: true, and the program writes outside its writable volumes. ConfigMap and Secret
  mounts are read-only too.
when:
  all:
    - regex:
        - Read-only file system
        - read-only file system
      with: '^(?:.*[\s"''(](?P<written>/[^\s:"'')]+))?'
      # A warning that the program gets over, the runtime's own failure to mount, or a file of the kernel.
      without: 'file system\?|\bWARN|\[warn\]|[Ww]arning: |error mounting|sysctl: |[\s"''(]/(?:proc|sys)/'
    - object: Pod
      as: p
      same: subject
      where: >-
        !healthy(p) && p.spec.containers.exists(c, c.securityContext.readOnlyRootFilesystem == true
        && p.status.containerStatuses.exists(s, s.name == c.name && s.restartCount > 0 && !s.ready && !default(wasOomKilled(s), false)))
      quote: 'readOnlyRootFilesystem: true'
    # A path on a volume is not on the root filesystem.
    - unless:
        - expr: >-
            p.spec.containers.filter(c, p.status.containerStatuses.exists(s, s.name == c.name && s.restartCount > 0 && !s.ready))
            .all(c, c.volumeMounts.exists(m, (default(written, '') + '/').startsWith(m.mountPath + '/')))
explains: [crash-loop]
fill:
  - use: find-who-manages-it
  - use: find-the-container
remediations:
  - summary: >-
      Mount an emptyDir on the directory that it writes to. That hides what the image has there, and is emptied with the pod, so
      data that must last needs a claim instead. Give each further directory a volume of another name.{{managed_note|}}
    command: kubectl -n {{namespace}} patch {{workload}} -p '{"spec":{"template":{"spec":{"volumes":[{"name":"writable","emptyDir":{}}],"containers":[{"name":"{{container}}","volumeMounts":[{"name":"writable","mountPath":"<directory>"}]}]}}}}'
    risk: disruptive
    url: https://kubernetes.io/docs/tasks/configure-pod-container/security-context/
  - use: replace-the-stuck-pod
verify: pods-are-ready
examples:
  match:
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop}
      spec: {containers: [{name: api, securityContext: {readOnlyRootFilesystem: true}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: 'False'}]
        containerStatuses: [{name: api, ready: false, restartCount: 3}]
      $ kubectl logs cart-0
      mkdir /tmp/cache: read-only file system
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop}
      spec: {containers: [{name: api, securityContext: {readOnlyRootFilesystem: true}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: 'False'}]
        containerStatuses: [{name: api, ready: false, restartCount: 3}]
      $ kubectl logs cart-0
      OSError: [Errno 30] Read-only file system: '/var/cache/cart'
  no_match:
    - 'mkdir /tmp/cache: read-only file system'
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop}
      spec: {containers: [{name: api, securityContext: {readOnlyRootFilesystem: true}, volumeMounts: [{name: store, mountPath: /data}]}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: 'False'}]
        containerStatuses: [{name: api, ready: false, restartCount: 3}]
      $ kubectl logs cart-0
      open /data/cart.db: read-only file system
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop}
      spec: {containers: [{name: api, securityContext: {readOnlyRootFilesystem: true}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: 'False'}]
        containerStatuses: [{name: api, ready: false, restartCount: 3}]
      $ kubectl logs cart-0
      10-listen-on-ipv6-by-default.sh: info: can not modify /etc/nginx/conf.d/default.conf (read-only file system?)
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop}
      spec: {containers: [{name: api, securityContext: {readOnlyRootFilesystem: true}}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: 'False'}]
        containerStatuses: [{name: api, ready: false, restartCount: 3}]
      $ kubectl logs cart-0
      open /proc/sys/net/ipv4/ip_forward: read-only file system
