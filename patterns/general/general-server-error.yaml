id: general-server-error
kind: cause
confidence: likely
precedence: 170
calls: true
title: '{{app|The program}} gets a server error from {{target|its server}}{{status_note|}}'
cause: >-
  The request arrived, and the server or a proxy in front of it answered that it failed or is unavailable. The reason is to be
  found on that side, though a request that the server does not expect can also bring a 500.{{source_note|}}
when:
  all:
    - error:
        - \b(?P<status>50[0234]):? ["(]?(?i:Internal Server Error|Bad Gateway|Service (?:Temporarily )?Unavailable|Gateway Time-?out|Server Error)
        - '(?i)\b(?:status(?:[ _]?code)?|response code|returned error|HTTP(?: error)?)(?: was)?[ :=]+(?P<status>50[0234])\b'
        - upstream connect error or disconnect
        - Redis is loading the dataset
      not_near: (?&status-that-it-sent)
    - use: called-address
    - use: setting-with-the-address
    - let:
        status_note: "': HTTP ' + status"
explains: [general-own-words]
remediations:
  - summary: >-
      The answer is that of the proxy, which could not reach the server. Check the name, and whether it belongs in NO_PROXY.
    risk: safe
    when: {expr: "error.contains('Tunnel connection failed')"}
    if: a proxy failed to open a tunnel
  - summary: >-
      Redis refuses commands until it has read its data. Wait and retry. If this recurs, find out why Redis restarts.
    risk: safe
    when: {expr: "error.contains('Redis is loading')"}
    if: Redis is loading
  - summary: >-
      Read the log of {{target|the server}} at the time of the error. After a 502, 503 or 504, look first at whether the
      backends behind it are up.
    risk: safe
    url: https://developer.mozilla.org/en-US/docs/Web/HTTP/Reference/Status/503
verify: program-gets-past-the-error
examples:
  match:
    - '2026-12-29 10:27:46 ERROR 503: Service Unavailable.'
    - 'curl: (22) The requested URL returned error: 503'
    - 'error: upstream connect error or disconnect/reset before headers'
    - 'ReplyError: LOADING Redis is loading the dataset in memory'
  no_match:
    - '2026/12/29 10:30:25 start ledger: GET http://ledger.test:8080/429: unexpected status 429 Too Many Requests'
    - '2026/12/29 10:30:25 start ledger: GET http://ledger.test:8080/403: unexpected status 403 Forbidden'
    - 'ERROR 10.0.0.5:4000 - "GET /invoices HTTP/1.1" 500 Internal Server Error'
    - 'level=error msg="Request Completed" method=GET path=/invoices status=500'
