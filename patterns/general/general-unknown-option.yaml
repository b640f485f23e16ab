id: general-unknown-option
kind: cause
confidence: likely
precedence: 350
title: '{{app|The program}} does not know {{what|one of its options}}'
cause: >-
  An argument or a key in the settings is not one that this program, or a command that it runs, accepts. It is misspelled, was
  written for another version or variant (such as BusyBox), or belongs to a plugin or module that is not loaded.
when:
  all:
    - error:
        - 'flag provided but not defined: (?P<option>[\w.+-]+)'
        - (?i)(?:unknown|unrecognized|invalid|no such) (?:VM |long |shorthand )?(?:flag|option|arguments?)(?::| --)? ['"]?(?P<option>--?[a-z][\w.-]*)
        - Unrecognized VM option '(?P<option>[\w.+-]+)
        - 'unknown command "(?P<option>[\w.+-]+)" for '
        - '(?:unknown directive|unrecognized configuration parameter|unknown variable) ["''](?P<option>[\w.+-]+)'
        - Bad directive or wrong number of arguments
        - 'Unsupported parameters for \S+ module: (?P<option>\w+)'
    - maybe:
        object: [Pod, Deployment, StatefulSet, DaemonSet, Job]
        as: invoker
        same: related
        each:
          spec: '[podSpec(invoker)]'
          c: allContainers(spec)
          argument: default(c.command, []) + default(c.args, [])
        where: >-
          isFailingContainer(invoker, c, pod, container, task) && option != null && (argument == option || argument.startsWith(option
          + '=') || argument == '-' + option || argument.startsWith('-' + option + '='))
        quote: container {{c.name}} passes {{option}} to {{c.image}}
    - let:
        what: "'the option ' + option"
explains: [general-own-words]
fill:
  - use: keeper-of-the-workload
remediations:
  - summary: >-
      Correct or remove {{option|the option}}. After an upgrade, the release notes say what replaces it. If it belongs to a
      plugin or module, install and load that instead.
    risk: disruptive
    url: https://kubernetes.io/docs/tasks/inject-data-application/define-command-argument-container/
  - summary: >-
      If it is in the command or args of the container, change it there.
      {{owner_note|If a chart or an operator manages it, make the change there.}}
    command: kubectl -n {{namespace}} edit {{workload}}
    risk: disruptive
    when: {use: runs-in-a-workload}
    if: it runs in Kubernetes
  - use: roll-back-the-workload
verify: program-gets-past-the-error
examples:
  match:
    - 'flag provided but not defined: -listen'
    - 'app.py: error: unrecognized arguments: --listen'
    - Unrecognized VM option 'UseLedgerGC'
    - 'Error: unknown command "serv" for "ledger"'
    - "2026-12-29 10:32:24 0 [ERROR] mariadbd: unknown variable 'max-conns=1'"
    - Bad directive or wrong number of arguments
    - '[ERROR]: Task failed: Module failed: Unsupported parameters for (file) module: colour. Supported parameters include: _diff_peek, _original_basename, access_time, access_time_format, attributes, follow, force, group, mode, modification_time, modification_time_format, owner, path, recurse, selevel, serole, setype, seuser, src, state, unsafe_writes (attr, dest, name).'
    - |
      apiVersion: v1
      kind: Pod
      metadata: {name: ledger-0, namespace: books}
      spec:
        containers:
          - name: ledger
            image: ledger:2
            args: ['--listen=:80']
      status:
        phase: Running
        conditions: [{type: Ready, status: 'False'}]
      $ kubectl -n books logs ledger-0 -c ledger
      flag provided but not defined: -listen
  no_match:
    - 'invalid value "eighty" for flag -port: parse error'
    - '2026/12/29 10:30:26 start ledger: environment variable DATABASE_URL is not set'
    - 'Error: invalid argument "-5" for "--workers" flag'
