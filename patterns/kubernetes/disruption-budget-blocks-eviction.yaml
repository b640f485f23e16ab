id: disruption-budget-blocks-eviction
kind: cause
confidence: likely
title: 'A PodDisruptionBudget blocks the eviction of {{pod|a pod}}, so the drain does not finish'
cause: >-
  Evicting the pod would leave fewer healthy replicas than its budget demands. A single replica with minAvailable: 1 can never
  be evicted, and nor can a pod whose peers are not ready. While a replacement is only starting, the drain goes on by itself.
when:
  regex: Cannot evict pod as it would violate the pod
  with: '^(?:.*pods?/?\s?"(?P<pod>[^"]+)"(?: -n "(?P<namespace>[^"]+)")?)?'
  # Every drain retries while a replacement starts. This finds one that then finished.
  not_near: 'violate the pod[^\n]*\n(?:[^\n]*(?:evict|pod/)[^\n]*\n)*[^\n]*node/\S+ drained'
  within: 100
confirm:
  - summary: See which budget allows no disruption.
    command: kubectl -n {{namespace}} get poddisruptionbudgets
remediations:
  - summary: >-
      Do not delete this pod: Longhorn or Rook holds it back to keep the data available. Wait until the volumes are healthy, and
      see that none is still attached to this node or has its last replica there.
    risk: safe
    when:
      expr: "default(pod, '').matches('^(?:instance-manager-|rook-ceph-(?:osd|mon)-)')"
    if: the pod serves storage
  - summary: >-
      Repair the replicas that are not ready. If all are and the application can run more, add one, so that the budget has one to
      spare. Where an operator owns the pods, add it in the custom resource instead.
    command: kubectl -n {{namespace}} scale {{workload}} --replicas=<one-more>
    risk: disruptive
    when:
      expr: "!default(pod, '').matches('^(?:instance-manager-|rook-ceph-(?:osd|mon)-)')"
    if: the pod does not serve storage
  - summary: >-
      If it may be down for a while, delete the pod, which no budget prevents. For a database, switch the primary over first.
    command: kubectl -n {{namespace}} delete pod {{pod}}
    risk: disruptive
    when:
      expr: "!default(pod, '').matches('^(?:instance-manager-|rook-ceph-(?:osd|mon)-)')"
    if: the pod does not serve storage
  - summary: >-
      If the budget of an application has maxUnavailable: 0 or minAvailable: 100%, it allows no eviction at any size. Its owner
      has to relax it.
    risk: disruptive
    url: https://kubernetes.io/docs/tasks/run-application/configure-pdb/
verify:
  - summary: The drain goes on to its end, and the pod runs on another node.
    command: kubectl -n {{namespace}} get pods -o wide
    otherwise: '`kubectl -n {{namespace}} describe poddisruptionbudgets` shows how many healthy pods each budget has and wants.'
examples:
  match:
    - 'error when evicting pods/"cart-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'
    - |
      node/n1 drained
      evicting pod shop/cart-1
      error when evicting pods/"cart-1" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
  no_match:
    - |
      error when evicting pods/"cart-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
      evicting pod shop/cart-0
      pod/cart-0 evicted
      node/n1 drained
    - evicting pod shop/cart-0
