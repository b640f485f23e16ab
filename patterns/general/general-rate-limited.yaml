id: general-rate-limited
kind: cause
confidence: likely
precedence: 90
title: '{{app|The program}} is rate-limited by {{target|its server}}: too many requests'
cause: >-
  The server turns requests away because this client, or all that share its account or address, sent more than it allows. Some
  services also answer 429 when a quota or a prepaid balance is used up, and Elasticsearch when it is short of disk or memory.
when:
  all:
    - error:
        - \b429:? ["(]?(?i:Too Many Requests|Client Error)
        - '(?i)\b(?:status(?:[ _]?code)?|response code|returned error|HTTP(?: error)?)(?: was)?[ :=]+429\b'
        - (?i)rate limit exceeded
        - ThrottlingException
      without: flood-stage watermark|circuit_breaking_exception|disruption budget|storage is \(re\)initializing
      not_near: (?&status-that-it-sent)
    - use: called-address
# A program that limits its own callers, or its own log, uses the bare words too.
sure_if: {expr: "host != null || error.matches('429|403|Throttling|API rate')"}
explains: [general-own-words]
remediations:
  - summary: >-
      Send fewer requests: retry with a growing delay and honour Retry-After. If the rate is needed, have the limit raised
      on {{host|the server}}.
    risk: safe
    url: https://developer.mozilla.org/en-US/docs/Web/HTTP/Reference/Status/429
  - summary: >-
      If the answer speaks of a quota or of billing, slowing down does not help: raise the quota, or wait for its next period.
    risk: safe
verify: program-gets-past-the-error
examples:
  match:
    - '2026-12-29 10:27:46 ERROR 429: Too Many Requests.'
    - 'curl: (22) The requested URL returned error: 429'
    - 'error: API rate limit exceeded'
    - 'An error occurred (ThrottlingException) when calling the GetItem operation: Rate exceeded'
  no_match:
    - '2026/12/29 10:30:26 start ledger: GET http://ledger.test:8080/503: unexpected status 503 Service Unavailable'
    - 'Error: Too many connections'
    - 'error: status 429: index blocked: disk usage exceeded flood-stage watermark'
    - 'ERROR 10.0.0.5:4000 - "GET /invoices HTTP/1.1" 429 Too Many Requests'
