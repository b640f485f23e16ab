id: general-already-running
kind: cause
confidence: likely
precedence: 235
title: '{{app|The program}} will not start: {{sign|it thinks}} that it is already running'
cause: >-
  The program found a pid file or another sign of an earlier start. Either that instance still runs, or it was killed and
  left the file behind. A container gets the same process ids at each start, so a stale file on a volume, or in a
  container that was restarted, seems to name a live process.{{mount_note|}}
when:
  all:
    - error:
        - (?i)\b(?:another|an) (?:\w+ )?(?:instance|copy|daemon)\b.{0,40} is already running
        - (?i)already running.{0,120}(?:\bpid|\.pid\b|_PID\b)
        - (?i)\(pid:? \d+\) (?:is )?already running
        - (?i)\bpid ?file\b.{0,200} already exists?\b
        - (?i)\bpid file found
      without: (?i)\b(?:job|task|query|backup) (?:\S+ )?is already running
    - maybe:
        record: '(?P<path>[\w./-]+(?:\.pid|_PID|/pid\.lock))\b'
    - use: volume-behind-the-path
    - let:
        sign: path + ' says'
confirm:
  - summary: See whether another instance runs, there or in a container that shares the volume.
    command: ps -ef
explains: [general-own-words]
remediations:
  - summary: If another instance runs, keep to one of the two.
    risk: disruptive
  - summary: >-
      Once you know that none runs, delete {{path|the pid file}} and start the program. To keep this from coming back, have
      the entrypoint delete it, or keep it in a folder that is empty at each start. An emptyDir outlasts a container restart.
    risk: disruptive
    url: https://kubernetes.io/docs/concepts/storage/volumes/
verify: program-gets-past-the-error
examples:
  match:
    - 'ERROR: Pidfile (/run/ledger/beat.pid) already exists.'
    - 'Error: Already running on PID 7'
    - 'error: another instance of ledger is already running'
    - 'A server is already running. Check /srv/ledger/tmp/pids/server.pid.'
    - 'httpd (pid 1) already running'
    - 'failed to start daemon: pid file found, ensure docker is not running or delete /var/run/docker.pid'
  no_match:
    - 'RuntimeError: This event loop is already running'
    - 'error: job 12 is already running'
    - 'error: a job is already running with pid 12'
