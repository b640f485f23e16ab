id: eda-event-stream-database-secret-missing
kind: cause
severity: error
confidence: confirmed
title: EDA with an external database has no credentials for its event stream user
cause: >-
  The operator creates the event stream database user only in a database that it manages. With an external one and an
  event_stream section, the user must exist already and be named in event_stream.database_secret.
when:
  text: you must provide event stream database credentials
explains: [playbook-failed]
impact: true
fill:
  - use: eda-resource-is-named
remediations:
  - if: the event stream user does not exist yet
    summary: Create it in the database that EDA uses.
    command: >-
      psql -h <database-host> -U <admin-user> -d <database> -c "CREATE USER eda_event_stream WITH PASSWORD '<password>'" -c 'GRANT
      CONNECT ON DATABASE <database> TO eda_event_stream'
    risk: safe
    url: https://github.com/ansible/eda-server-operator/blob/main/docs/user-guide/database-configuration.md
  - summary: Put the event stream user's credentials in a Secret, and name it in the EDA resource.
    command: >-
      kubectl -n {{namespace}} create secret generic event-stream-database --from-literal=username=eda_event_stream
      --from-literal=password='<password>' --from-literal=host=<database-host> --from-literal=port=<port>
      --from-literal=database=<database> --from-literal=sslmode=prefer --from-literal=type=unmanaged && kubectl -n {{namespace}}
      patch eda {{eda|<eda-name>}} --type=merge -p '{"spec": {"event_stream": {"database_secret": "event-stream-database"} } }'
    risk: disruptive
verify: aap-operator-run-succeeds
examples:
  match:
    - 'fatal: [localhost]: FAILED! => {"changed": false, "msg": "When using an external database, you must provide event stream database credentials."}'
  no_match:
    - 'fatal: [localhost]: FAILED! => {"changed": false, "msg": "The database is not ready."}'
