id: service-selector-matches-no-pod
kind: cause
title: 'The selector of Service {{svc}} matches no pod, so it has no endpoints'
cause: >-
  The Service selects {{wanted}}, but the pods that it seems meant for, such as {{target}}, have different labels ({{actual|see
  the evidence}}). Every label of a selector must match, so connections are refused and an Ingress answers 503.
when:
  all:
    - object: Service
      as: svc
      where: >-
        size(svc.spec.selector) > 0 && svc.spec.type != 'ExternalName'
        && !svc.spec.selector.exists(k, k.matches('(?i)role|leader|active|pod-name|primary|master|template-hash'))
        && !svc.metadata.name.matches('-(canary|preview|standby|replicas?|blue|green)(-|$)')
      quote: 'selector: {{svc.spec.selector}}'
    - unless:
        - object: Pod
          as: selected
          where: selects(svc.spec.selector, selected.metadata.labels) && selected.status.phase != 'Succeeded'
        - object: [Deployment, StatefulSet, DaemonSet]
          as: owner
          where: selects(svc.spec.selector, owner.spec.template.metadata.labels)
        - object: Endpoints
          as: e
          where: e.metadata.name == svc.metadata.name && hasAddresses(e)
    - let:
        stem: svc.metadata.name.find('^(.+?)(?:-service|-svc)?$')
        wanted: svc.spec.selector.map(k, k + '=' + svc.spec.selector[k]).join(',')
    - any:
        - all:
            - object: Pod
              as: target
              where: >-
                target.status.phase == 'Running' && default(declaresAnyTarget(target.spec.containers, svc), false)
                && ((target.metadata.name + '-').startsWith(stem + '-')
                || (size(svc.spec.selector) > 1
                && svc.spec.selector.exists_one(k, !(k in target.metadata.labels)
                || target.metadata.labels[k] != svc.spec.selector[k])))
              quote: 'labels: {{target.metadata.labels}}'
            - unless:
                - object: Service
                  as: other
                  where: serviceSelects(other, target.metadata.labels) && !isTwin(other, svc)
            - let:
                labels: target.metadata.labels
        - all:
            - object: Pod
              as: target
              where: >-
                target.status.phase == 'Running' && size(target.metadata.labels) > 0
                && (target.metadata.name.find('^(.+?)(?:-[0-9]+|(?:-[b-df-hj-np-tv-z2-9]{6,10})?-[b-df-hj-np-tv-z2-9]{5})?$') == stem
                || ((target.metadata.name + '-').startsWith(stem + '-') && size(svc.spec.selector) == 1
                && svc.spec.selector.all(k, k in target.metadata.labels)
                && !default(target.spec.containers.exists(c, size(c.ports) > 0), false)))
              quote: 'labels: {{target.metadata.labels}}'
            - unless:
                - object: Service
                  as: other
                  where: serviceSelects(other, target.metadata.labels) && !isTwin(other, svc)
            - let:
                labels: target.metadata.labels
        - all:
            - expr: svc.spec.type in ['NodePort', 'LoadBalancer']
            - object: Service
              as: twin
              where: twin.metadata.name == svc.metadata.name.find('^(.+)-[a-z]+$') && isTwin(twin, svc)
            - object: Pod
              as: target
              where: target.status.phase == 'Running' && serviceSelects(twin, target.metadata.labels)
              quote: 'labels: {{target.metadata.labels}}'
            - let:
                labels: target.metadata.labels
        - all:
            - unless:
                - object: Pod
                  as: some
                  where: size(some.spec.containers) > 0
            - any:
                - all:
                    - object: [Deployment, StatefulSet, DaemonSet]
                      as: target
                      where: >-
                        default(declaresAnyTarget(target.spec.template.spec.containers, svc), false)
                        && ((target.metadata.name + '-').startsWith(stem + '-')
                        || (size(svc.spec.selector) > 1
                        && svc.spec.selector.exists_one(k, !(k in target.spec.template.metadata.labels)
                        || target.spec.template.metadata.labels[k] != svc.spec.selector[k])))
                      quote: 'labels: {{target.spec.template.metadata.labels}}'
                    - unless:
                        - object: Service
                          as: other
                          where: serviceSelects(other, target.spec.template.metadata.labels)
                    - let:
                        labels: target.spec.template.metadata.labels
                - all:
                    - object: [Deployment, StatefulSet, DaemonSet]
                      as: target
                      where: >-
                        size(target.spec.template.metadata.labels) > 0
                        && (target.metadata.name.find('^(.+?)(?:-[0-9]+|(?:-[b-df-hj-np-tv-z2-9]{6,10})?-[b-df-hj-np-tv-z2-9]{5})?$') == stem
                        || ((target.metadata.name + '-').startsWith(stem + '-') && size(svc.spec.selector) == 1
                        && svc.spec.selector.all(k, k in target.spec.template.metadata.labels)
                        && !default(target.spec.template.spec.containers.exists(c, size(c.ports) > 0), false)))
                      quote: 'labels: {{target.spec.template.metadata.labels}}'
                    - unless:
                        - object: Service
                          as: other
                          where: serviceSelects(other, target.spec.template.metadata.labels)
                    - let:
                        labels: target.spec.template.metadata.labels
    - maybe:
        let:
          wrong: svc.spec.selector.filter(k, !(k in labels) || labels[k] != svc.spec.selector[k])
          actual: "wrong.map(k, k in labels ? k + '=' + labels[k] : 'no ' + k).join(', ')"
    - maybe:
        all:
          - expr: size(wrong) == 1 && wrong[0] in labels
          - let:
              key: wrong[0]
              value: labels[key]
    - maybe:
        all:
          - expr: default(key, '') == ''
          - let:
              label: "['app', 'app.kubernetes.io/name'].filter(k, labels[k] == stem)[0]"
confirm:
  - summary: See that the selector finds no pod. If it finds some, the input only lacked them.
    command: kubectl -n {{namespace}} get pods -l {{wanted}}
explains: [service-no-endpoints]
impact: true
fill:
  - use: find-who-manages-it
  - all:
      - expr: default(label, '') != ''
      - let:
          chosen: stem
remediations:
  - summary: If {{target}} should get this traffic, make the selector match its labels.{{managed_note|}}
    command: kubectl -n {{namespace}} patch service {{svc}} -p '{"spec":{"selector":{"{{key}}":"{{value}}"}}}'
    risk: disruptive
    when:
      expr: default(key, '') != ''
    if: one label differs
  - summary: >-
      If {{target}} should get this traffic, select it by a label that it has, and that no pod of another kind shares. This
      replaces the whole selector.{{managed_note|}}
    command: kubectl -n {{namespace}} set selector service {{svc}} {{label|<label>}}={{chosen|<its-value>}}
    risk: disruptive
    when:
      expr: default(key, '') == ''
    if: several labels differ
  - summary: If the Service is meant for other pods than {{target}}, start those, with the labels {{wanted}}.
    risk: safe
    url: https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
verify: the-service-leads-to-its-pods
examples:
  match:
    - |
      apiVersion: v1
      kind: Service
      metadata: {name: cart, namespace: shop}
      spec: {selector: {app: cart}, ports: [{port: 80, targetPort: 8080}]}
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop, labels: {app: cart-api}}
      spec: {containers: [{name: api, ports: [{containerPort: 8080}]}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: 'True'}]
        containerStatuses: [{name: api, ready: true, restartCount: 0, state: {running: {}}}]
    - |
      apiVersion: v1
      kind: Service
      metadata: {name: cart, namespace: shop}
      spec: {type: ClusterIP, selector: {app: kart}, ports: [{port: 80, targetPort: 7000}]}
      ---
      apiVersion: v1
      kind: Service
      metadata: {name: cart-public, namespace: shop}
      spec: {type: NodePort, selector: {app: cart}, ports: [{port: 80, targetPort: 7000}]}
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop, labels: {app: cart}}
      spec: {containers: [{name: api, ports: [{containerPort: 7000}]}]}
      status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
  no_match:
    - |
      apiVersion: v1
      kind: Service
      metadata: {name: cache, namespace: shop}
      spec: {selector: {app: cache}, ports: [{port: 6379, targetPort: 6379}]}
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: cache-exporter-0, namespace: shop, labels: {app: cache-exporter}}
      spec: {containers: [{name: exporter, ports: [{containerPort: 9121}]}]}
      status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
    - |
      apiVersion: v1
      kind: Service
      metadata: {name: cart, namespace: shop}
      spec: {selector: {app: cart}, ports: [{port: 80, targetPort: 8080}]}
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop, labels: {app: cart}}
      spec: {containers: [{name: api, ports: [{containerPort: 8080}]}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: 'True'}]
        containerStatuses: [{name: api, ready: true, restartCount: 0, state: {running: {}}}]
    - |
      apiVersion: v1
      kind: Service
      metadata: {name: mail, namespace: shop}
      spec: {selector: {app: mail}, ports: [{port: 25, targetPort: 25}]}
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: cart-0, namespace: shop, labels: {app: cart}}
      spec: {containers: [{name: api, ports: [{containerPort: 8080}]}]}
      status:
        phase: Running
        conditions: [{type: Ready, status: 'True'}]
        containerStatuses: [{name: api, ready: true, restartCount: 0, state: {running: {}}}]
