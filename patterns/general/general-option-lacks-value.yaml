id: general-option-lacks-value
kind: cause
confidence: likely
precedence: 355
title: '{{app|The program}} was given {{what|an option}} without its value'
cause: >-
  The option needs a value, and none follows it. In a start script, that is mostly a variable that is unset or empty. A value
  that begins with a dash can be taken for the next option, too.
when:
  all:
    - error:
        - 'argument (?:-\w/)?(?P<option>-[\w-]+)(?:/\S+)?: expected (?:one|at least one) argument'
        - (?i)option '(?P<option>-[\w-]+)' requires an argument
        - option requires an argument -- '?(?P<option>\w+)
        - 'flag needs an argument: (?:''\w'' in )?(?P<option>-[\w.-]+)'
    - let:
        what: "'the option ' + (size(option) == 1 ? '-' : '') + option"
explains: [general-own-words]
remediations:
  - summary: >-
      Find {{what|the option}} in the command or start script. Set the variable that should follow it, or leave the option
      out.
    risk: disruptive
    url: https://kubernetes.io/docs/tasks/inject-data-application/define-command-argument-container/
verify: program-gets-past-the-error
examples:
  match:
    - 'ledger: error: argument --workers: expected one argument'
    - "error: option '--max-count' requires an argument"
    - 'error: option requires an argument -- ''c'''
    - 'Error: flag needs an argument: ''o'' in -o'
  no_match:
    - "app.py: error: argument --level: invalid choice: 'loud' (choose from 'info')"
