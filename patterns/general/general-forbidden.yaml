id: general-forbidden
kind: cause
confidence: likely
precedence: 110
title: '{{app|The program}} is denied access to {{denied|what it asks for}}: forbidden'
cause: >-
  A server understood the request and refuses it. The account{{user_name|}} lacks the right, or a rule on the server or
  a proxy does not admit this client. Some servers, such as S3, also answer so to a wrong or expired credential, or to none.
when:
  all:
    - error:
        - \b403:? ["(]?(?i:Forbidden|Client Error)
        - '(?i)\b(?:status(?:[ _]?code)?|response code|returned error|HTTP(?: error)?)(?: was)?[ :=]+403\b'
        - permission denied for (?P<resource>(?:table|schema|database|relation|sequence|function|view) "?[\w.-]+"?)
        - CONNECT tunnel failed, response 403
        - command denied to user|Access denied for user \S+ to database
        - no pg_hba\.conf entry|is not allowed to connect to this (?:MySQL|MariaDB) server
        - \bNOPERM |has no permissions to (?:run|access)
        - code = PermissionDenied|StatusCode\.PERMISSION_DENIED
        - 'is not authorized to perform: (?P<resource>[\w:-]+)'
        - 'is forbidden: User "(?P<user>[^"]+)" cannot'
      without: token included in the request|Access Key Id you provided|Login was refused|(?i:rate limit)
      not_near: (?&status-that-it-sent)
    - use: called-address
    - use: refused-user
    - maybe:
        record: '(?P<anonymous>system:anonymous)|User "(?P<component>system:(?:node:|kube-|bootstrap:))'
    - maybe:
        record: '(?P<tunnel>Tunnel connection failed: 403|tunnel failed, response 403)'
    - let:
        denied: "tunnel != null ? default(target, 'its server') + ' by a proxy' : default(resource, target)"
        user_name: "' ' + user"
        is_anonymous: anonymous != null
explains: [general-own-words]
remediations:
  - summary: >-
      The proxy refused, and the server was never asked. Allow that host and port on the proxy, or add the host to NO_PROXY if
      it is to be reached directly.
    risk: safe
    when: {expr: "tunnel != null"}
    if: a proxy refused the tunnel
  - summary: >-
      The request carried no credential that the server recognises. Give the client a token or client certificate. Grant
      nothing to system:anonymous, which is anybody.
    risk: safe
    url: https://kubernetes.io/docs/reference/access-authn-authz/authentication/
    when: {expr: "is_anonymous"}
    if: the user is system:anonymous
  - summary: >-
      Kubernetes gives its own components their rights, so grant none. They are refused for some seconds while the API server
      starts. If it lasts, see that the component has its own kubeconfig, and that a node's name is the one in its
      certificate.
    risk: safe
    when: {expr: "component != null"}
    if: the user is a component of Kubernetes
  - summary: >-
      See that the program sends the credential of the intended account, and that it is valid. Then, on the server, grant
      {{user|that account}} the right that it needs, and no more.
    risk: safe
    url: https://developer.mozilla.org/en-US/docs/Web/HTTP/Reference/Status/403
    when: {expr: "!is_anonymous && component == null && tunnel == null"}
    if: it uses an account
  - summary: >-
      If the account has the right, or none is used, look for a rule that refuses this client: an allow list of addresses, a
      web firewall, or a proxy that the variable HTTPS_PROXY names. Admit the client there.
    risk: safe
    url: https://developer.mozilla.org/en-US/docs/Web/HTTP/Reference/Status/403
verify: program-gets-past-the-error
examples:
  match:
    - 'urllib.error.HTTPError: HTTP Error 403: Forbidden'
    - "Error: Access denied for user 'app'@'%' to database 'mysql'"
    - "ERROR 1130 (HY000): Host '10.0.0.7' is not allowed to connect to this MariaDB server"
    - "SimpleError [ReplyError]: NOPERM this user has no permissions to run the 'set' command"
    - 'error: rpc error: code = PermissionDenied desc = not allowed'
    - 'AccessDeniedException: User: app is not authorized to perform: dynamodb:PutItem'
    - 'error: widgets is forbidden: User "app" cannot use them'
    - 'error: pq: permission denied for view open_invoices'
    - 'Error from server (Forbidden): widgets is forbidden: User "system:anonymous" cannot list them'
    - 'curl: (56) CONNECT tunnel failed, response 403'
  no_match:
    - '2026/12/29 10:30:25 start ledger: GET http://ledger.test:8080/401: unexpected status 401 Unauthorized'
    - '2026/12/29 10:30:26 start ledger: open /srv/data/ledger.db: permission denied'
    - "ERROR 1045 (28000): Access denied for user 'app'@'127.0.0.1' (using password: YES)"
    - 'ERROR 10.0.0.5:4000 - "GET /invoices HTTP/1.1" 403 Forbidden'
