id: general-cannot-start-thread
kind: cause
confidence: likely
precedence: 205
title: '{{app|The program}} cannot start a thread or process{{errno_note|}}'
cause: >-
  The kernel refused to create it. {{reason}}
when:
  all:
    - any:
        - error:
            - can't start new thread
            - unable to create (?:new )?native thread
            - pthread_create failed
            - failed to create new OS thread
            - 'fatal error: newosproc'
            - '(?:can''t create Thread|failed to spawn thread|can''t spawn worker thread): '
            - getaddrinfo\(\) thread failed to start
            - '\bfork(?:/exec \S+|: retry)?: (?i:resource temporarily unavailable)'
            - ': Cannot fork$'
            - Assertion.*\(uv_thread_create\(
          # A bad attribute, such as the size of the stack.
          not_near: 'pthread_create failed(?:: Invalid argument| \(EINVAL)|already; errno=22\b'
        - error: 'BlockingIOError: \[Errno 11\]'
          near: _fork_exec|os\.fork\(
    - maybe:
        record: '(?P<refusal>(?i:operation not permitted|resource temporarily unavailable)|\bE(?:PERM|AGAIN)\b)'
    - let:
        is_forbidden: default(refusal, '').matches('(?i)perm')
        is_limited: refusal != null && !is_forbidden
        errno_note: "is_forbidden ? ': the system call is forbidden' : is_limited ? ': a limit is reached' : null"
        reason: >-
          is_forbidden ? 'That points to a seccomp filter. Typically the image has a recent glibc, which uses clone3, and the profile of an old Docker, containerd or libseccomp refuses that call.'
          : 'The pids limit of the container, ulimit -u of its user or the limit of the machine is used up, or no memory is left for a stack.'
          + (is_limited ? '' : ' If the very first thread fails, the seccomp profile of an old container runtime more likely refuses clone3, which a recent glibc uses.')
confirm:
  - summary: >-
      Compare the number of threads with the limits, where the program runs. With cgroup v1 the files are in
      /sys/fs/cgroup/pids.
    command: cat /sys/fs/cgroup/pids.current /sys/fs/cgroup/pids.max /proc/self/limits
explains: [general-own-words]
remediations:
  - summary: >-
      Start fewer workers, or raise the limit (podPidsLimit of the kubelet, for a pod). If the number only ever grows, fix
      the leak of threads or of unreaped children.
    risk: disruptive
    when:
      expr: "!ifShown(refusal).matches('(?i)perm')"
    if: a limit is reached
  - summary: >-
      Upgrade the container runtime and libseccomp on the machine, or allow clone3 in a seccomp profile of your own. Until
      then, use an image on an older base.
    risk: disruptive
    when:
      expr: ifShown(refusal).matches('(?i)perm')
    if: even the first thread fails
    url: https://github.com/moby/moby/pull/42681
  - summary: See whether other containers on the machine fail in the same way. If they do, the fault is with the machine.
    risk: safe
    url: https://kubernetes.io/docs/concepts/policy/pid-limiting/
verify: program-gets-past-the-error
examples:
  match:
    - "RuntimeError: can't start new thread"
    - 'Exception in thread "main" java.lang.OutOfMemoryError: unable to create native thread: possibly out of memory or process/resource limits reached'
    - "-e:1:in `initialize': can't create Thread: Operation not permitted (ThreadError)"
    - |
      thread 'main' (8564) panicked at library/std/src/thread/functions.rs:131:29:
      failed to spawn thread: Os { code: 1, kind: PermissionDenied, message: "Operation not permitted" }
    - 'bash: fork: retry: Resource temporarily unavailable'
    - 'sh: 1: Cannot fork'
    - |
      runtime: failed to create new OS thread (have 7 already; errno=11)
      fatal error: newosproc
    - 'runtime/cgo: pthread_create failed: Operation not permitted'
    - 'Assertion failed: (0) == (uv_thread_create(t.get(), start_thread, this))'
    - |
      [0.046s][warning][os,thread] Failed to start thread "GC Thread#0" - pthread_create failed (EPERM) for attributes: stacksize: 1024k, guardsize: 4k, detached.
      #
      # There is insufficient memory for the Java Runtime Environment to continue.
      # Cannot create worker GC thread. Out of system resources.
    - |
      Traceback (most recent call last):
        File "/usr/lib/python3.11/subprocess.py", line 1883, in _execute_child
          self.pid = _fork_exec(
      BlockingIOError: [Errno 11] Resource temporarily unavailable
    - 'curl: (6) getaddrinfo() thread failed to start'
  no_match:
    - 'error: flock /data/LOCK: resource temporarily unavailable'
    - 'error: fork/exec /usr/bin/ledger: operation not permitted'
    - 'BlockingIOError: [Errno 11] Resource temporarily unavailable'
    - 'error: pthread_create failed: Invalid argument'
