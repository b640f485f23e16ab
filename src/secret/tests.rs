use super::{Setting, hide};

fn redact(text: &str) -> String {
    let mut redacted = text.to_owned();
    hide(&mut redacted, Setting::Quotation, "<redacted>");
    redacted
}

/// `«` and `»` mark what must go, and all the rest must stay.
#[test]
fn removes_the_secret_and_nothing_else() {
    let cases = [
        "host=db password=«swordfish» sslmode=prefer",
        "POSTGRES_PASSWORD=«a&b;c,1»",
        r#"BIND_PASSWORD = """«swordfish»""""#,
        "password: |2\n  «swordfish»\nuser: awx",
        r#"got {"value": "1", "name": "password=«swordfish»"}"#,
        "USER=awx PASS=«swordfish» ./run",
        "UID=awx;PWD=«swordfish»;Database=awx",
        "userPassword: «{SSHA}c2FsdA»",
        r#"[{"value":"«swordfish»","name":"DB_PASSWORD"}]"#,
        "- value: «swordfish»\n  name: DB_PASSWORD\n- name: USER",
        "PGPASSWORD='«two words»' psql",
        "Server=db;Pwd=«swordfish»;Database=awx",
        "GET /api?access_token=«abc»&page=2 HTTP/1.1",
        r#"{"password":"«a\"b»","user":"awx"}"#,
        r#"{\"client_secret\": \"«abc-def»\", \"user\": \"awx\"}"#,
        r#"{"name":"DB_PASSWORD","value":"«swordfish»"}"#,
        r#"{"auths":{"quay.io":{"auth":"«YTpi»"}}}"#,
        "{'USER': 'awx', 'PASSWORD': b'«swordfish»'}",
        "map[password:«swordfish» user:awx]",
        "SECRET_KEY = '«é swordfish»'",
        "BROADCAST_WEBSOCKET_SECRET = \"«abc-def»\"",
        "  admin_password: «correct horse battery»\n  user: awx",
        "- name: DB_PASSWORD\n  value: «swordfish»\n- name: USER",
        "password: |\n  «one\n  two»\nuser: awx",
        "10:00 login with password: «swordfish»",
        "10:00 stringData: password: «swordfish» username: awx",
        "10:00 spec:   token: «swordfish» is set",
        "10:00 secret_key: |-   «swordfish» user: awx",
        "password: |\n«swordfish»\nuser: awx",
        "10:00 using token: «9f8e7d6c5b4a» for awx",
        "10:00 db_password: «swordfish» user: awx",
        "10:00 the password is «hunter22» now",
        "> Authorization: Basic «YTpi»",
        "headers={'Authorization': 'Token «abcdef»'}",
        "sent Bearer «0a1b2c3d4e5f» to the API",
        "Cookie: «awx_sessionid=abc; csrftoken=def»",
        "awx login --conf.password «swordfish» --insecure",
        "ALTER USER awx WITH PASSWORD '«swordfish»';",
        "postgres://awx:«p@ss/word»@db:5432/awx",
        "redis://:«swordfish»@redis:6379",
        "https://awx:«swordf»…",
        "curl -k -u admin:«swordfish» https://awx",
        "got «eyJhbGciOiJIUzI1NiJ9.e30.c2ln» back",
        "<password>«swordfish»</password>",
        "-----BEGIN RSA PRIVATE KEY-----\n«abc\ndef»\n-----END RSA PRIVATE KEY-----",
        "-----BEGIN PRIVATE KEY-----\n«MIIEvQIBADANBgkqhkiG9w0B»\nerror: bad key",
        "«AbC9==»\n-----END PRIVATE KEY-----",
        "«MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj»",
    ];
    for case in cases {
        let (kept, rest) = case.split_once('«').unwrap();
        let expected = format!("{kept}<redacted>{}", rest.split_once('»').unwrap().1);
        assert_eq!(redact(&case.replace(['«', '»'], "")), expected);
        assert_eq!(
            redact(&expected),
            expected,
            "a saved report is redacted again"
        );
    }
}

#[test]
fn leaves_messages_intact() {
    let messages = [
        r#"FATAL:  password authentication failed for user "awx""#,
        r#"MountVolume.SetUp failed for volume "awx-secret-key" : secret "awx-secret-key" not found"#,
        "couldn't find key password in Secret awx/awx-postgres-configuration",
        "invalid bearer token, token is expired",
        r#"failed to fetch anonymous token: Get "https://quay.io:443/v2/auth": EOF"#,
        "failed to fetch oauth token: unexpected status: 401 Unauthorized",
        "cannot read /etc/tower/SECRET_KEY: permission denied",
        "fe_sendauth: no password supplied",
        "AWX has no SECRET_KEY: the key file is missing",
        "/var/snap/microk8s/common/var/lib/kubelet/pods/XXXXXXXXXXXXXXXXXXXXXXXXXXXX/volumes",
        r#"{"stderr": "Password: \npg_dump: error: connection failed"}"#,
        r#"{"stderr_lines": ["Password: ", "pg_dump: error"]}"#,
        "POSTGRES_PASSWORD:  <set to the key 'password' in secret 'awx'>  Optional: false",
        "postgres_configuration_secret: awx-postgres-15",
        r#"{"secret":{"secretName":"awx-secret-key"},"automountServiceAccountToken":true}"#,
        "- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef:\n      key: password",
        "password: ''",
        "--- PASS: TestLogin (0.01s)",
        "PASS=12 FAIL=1 PWD=/Users/Alice/awx",
        r#"{"env":[{"name":"DB_HOST","value":"awx-postgres-15"}],"mounts":[{"path":"/a","name":"awx-secret-key"},{"path":"/b","name":"SECRET_KEY"}]}"#,
        "- name: USER\n  value: awx\n- name: DB_PASSWORD",
        r#"[{"name":"USER","value":"awx"},{"name":"DB_PASSWORD"}]"#,
        r#"{"password":{"secretKeyRef":{"name":"db"}}} token={token}"#,
        "PWD=/var/lib/awx --tls-key=/etc/tls/tls.key password= user=awx",
        "cannot be handled as a Secret: v1.Secret.StringData: ReadString: expects",
        "    token = self.get_token(request)",
        "Www-Authenticate: Bearer realm=\"https://quay.io/v2/auth\"",
        "docker://registry:5000/awx@sha256:9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08",
        "ssh://git@github.com/ansible/awx.git",
        "error getting credentials: exit status 1",
        "Access denied for user 'awx' (using password: YES)",
    ];
    for message in messages {
        assert_eq!(redact(message), message);
    }
}
