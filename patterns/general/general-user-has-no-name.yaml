id: general-user-has-no-name
kind: cause
confidence: likely
precedence: 295
title: '{{app|The program}} cannot look up {{user_name|its user}}: it has no entry in /etc/passwd'
cause: >-
  The program asks for the name or home of a user id that the image does not know. That happens when the container is run with
  an id of your choice, or with one that OpenShift assigns. Outside a container, the directory service that holds the user may
  be down.{{user_note|}}
when:
  all:
    - error:
        - 'getpwuid\(\): uid not found: (?P<id>\d+)'
        - (?:cannot find name for user ID|No user exists for uid|could not look up effective user ID) (?P<id>\d+)
        - uv_os_get_passwd returned ENOENT
    - use: user-of-the-container
    - let:
        user_name: "'user ' + id"
explains: [general-own-words]
remediations:
  - summary: >-
      Run it as a user that the image has, or add this id to /etc/passwd of the image. Some programs skip the lookup when
      the variables USER and HOME are set. For a user from LDAP, get SSSD or its like working again.
    risk: disruptive
    url: https://kubernetes.io/docs/tasks/configure-pod-container/security-context/
verify: program-gets-past-the-error
examples:
  match:
    - "KeyError: 'getpwuid(): uid not found: 4242'"
    - 'whoami: cannot find name for user ID 4242'
    - 'SystemError [ERR_SYSTEM_ERROR]: A system error occurred: uv_os_get_passwd returned ENOENT (no such file or directory)'
  no_match:
    - 'error: user 4242 has no invoices'
