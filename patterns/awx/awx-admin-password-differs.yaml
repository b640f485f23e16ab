id: awx-admin-password-differs
kind: cause
severity: warning
confidence: possible
title: "The AWX admin login is refused: the password in the database may not be the Secret's"
cause: >-
  Since 0.20.1 the operator sets the admin password only when it creates the user. After a reinstall over an old database, a restore, or an
  edit of the admin-password Secret, the two differ. If the operator never finished its run, the user does not exist at all. A
  mistyped password logs the same line.
when:
  text: Login failed for user admin from
confirm:
  - summary: Check that the password you type is the one in the Secret (or in the one that admin_password_secret names).
    command: kubectl -n {{namespace}} get secret {{awx_name}}-admin-password -o jsonpath='{.data.password}' | base64 -d
cleared_by:
  text: User admin logged in
explains: [awx-login-rejected]
explained_by: [awx-csrf-cookie-not-sent, awx-csrf-origin-not-trusted]
remediations:
  - summary: Set the password in the database. Use the one in the Secret, so that the two agree.
    command: kubectl -n {{namespace}} exec -it svc/{{awx_name}}-service -c {{awx_name}}-web -- awx-manage changepassword admin
    risk: safe
    url: https://github.com/ansible/awx-operator/issues/123
  - if: awx-manage says that the user does not exist
    summary: >-
      Create the user, and look in the operator's log for the task that failed. If admin_user in the AWX resource names another
      user, log in as that one instead.
    command: >-
      kubectl -n {{namespace}} exec -it svc/{{awx_name}}-service -c {{awx_name}}-web -- awx-manage createsuperuser --username admin
    risk: safe
verify:
  - summary: 'The login works: this prints the record of admin.'
    command: curl -sS -u admin https://<awx-host>/api/v2/me/
    otherwise: Give the web container's new log to awx-rca or to whoever helps you.
examples:
  match:
    - 2024-03-04 10:12:01,310 WARNING  [5c1f] awx.api.generics Login failed for user admin from 10.42.0.1
  no_match:
    - 2024-03-04 10:12:01,310 WARNING  [5c1f] awx.api.generics Login failed for user admin2 from 10.42.0.1
