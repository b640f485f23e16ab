id: scheduler-not-running
kind: cause
severity: critical
title: 'The scheduler of {{pod|the pod}} is not running or not working: nothing has tried to place the pod'
cause: >-
  {{pod|The pod}} has no node, no PodScheduled condition and no scheduling event{{waited|}}. A working scheduler records one
  within seconds, even when no node fits. So kube-scheduler has stopped, or cannot reach the API server or take its lease. Pods
  that already run are not affected.{{doubt|}}
when:
  all:
    - object: Pod
      as: p
      where: >-
        noSchedulerHasSeen(p) && default(p.spec.schedulerName, 'default-scheduler') == 'default-scheduler'
        && default(age(p.metadata.creationTimestamp) > 30, !isComplete(p))
      quote: Pending, with no node and no PodScheduled condition
    - unless:
        - text: [FailedScheduling, Successfully assigned]
          same: subject
        - object: Pod
          as: later
          same: cluster
          where: >-
            size(later.spec.nodeName) > 0 && age(later.metadata.creationTimestamp) + 30 < age(p.metadata.creationTimestamp)
            && later.metadata.ownerReferences.exists(o, o.kind in ['ReplicaSet', 'StatefulSet', 'Job'])
    - let:
        waited: "' after ' + string(age(p.metadata.creationTimestamp)) + ' s'"
        doubt: "isComplete(p) ? '' : ' A schedulerName that nothing answers to would look the same.'"
confirm:
  - summary: See when the scheduler last renewed its lease. A live one does so every few seconds.
    command: kubectl -n kube-system get lease kube-scheduler -o jsonpath='{.spec.renewTime}'
  - summary: Where the scheduler is a static pod, as with kubeadm, read why it stopped.
    command: kubectl -n kube-system logs -l component=kube-scheduler --tail=50
explains: [pod-not-ready]
impact: true
remediations:
  - summary: >-
      Where the scheduler is a static pod, mend what its log names in /etc/kubernetes/manifests/kube-scheduler.yaml on the
      control-plane node, or put that file back. The kubelet starts it by itself. K3s runs it inside the k3s service.
    risk: safe
    url: https://kubernetes.io/docs/tasks/debug/debug-cluster/
  - if: the pod's spec.schedulerName, which `describe` does not show, is not default-scheduler
    when: {expr: '!isComplete(p) && unsettled()'}
    summary: Start the scheduler of that name, or take the field out of the pod's template and create the pod again.
    risk: disruptive
  - summary: Where kube-scheduler is a service of the control-plane node, start it there.
    command: sudo systemctl start kube-scheduler
    risk: safe
verify:
  - summary: Within seconds the pod has a node, or an event that says why none fits.
    command: kubectl -n {{namespace}} get pod {{pod}} -o wide
    otherwise: Give the scheduler's log to awx-rca or to whoever helps you.
examples:
  match:
    - |
      Name:             cart-0
      Namespace:        shop
      Node:             <none>
      Status:           Pending
      Containers:
        api:
          Image:  cart:2
      QoS Class:        BestEffort
      Node-Selectors:   <none>
      Tolerations:      node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
      Events:           <none>
  no_match:
    - |
      Name:             cart-0
      Namespace:        shop
      Node:             <none>
      Status:           Pending
      Containers:
        api:
          Image:  cart:2
      Conditions:
        Type           Status
        PodScheduled   False
      QoS Class:        BestEffort
      Node-Selectors:   <none>
      Tolerations:      node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
      Events:           <none>
    - |
      NAME    READY   STATUS    RESTARTS   AGE   IP       NODE
      cart-0  0/1     Pending   0          9m    <none>   <none>
    - |
      Name:             cart-0
      Namespace:        shop
      Node:             <none>
      Status:           Pending
      Containers:
        api:
          Image:  cart:2
