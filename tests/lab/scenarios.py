"""Each scenario stages one fault, requires its diagnosis, and applies the fix that was printed."""

import json
import shutil
from collections.abc import Callable

import capture
from cluster import Object
from node import NAME as NODE
from processes import run, wait_until
from stage import Stage
from verdict import Blanks, analyze, diagnose, printed, require, require_clean, run_printed

Scenario = Callable[[Stage], None]
SCENARIOS: dict[str, Scenario] = {}

DATABASE_POD = "demo-postgres-15-0"
DATABASE_CLAIM = f"data-{DATABASE_POD}"
DATABASE = {
    "postgres-pod": DATABASE_POD,
    "superuser": "postgres",
    "database-name": "awx",
    "role-name": "awx",
}
NO_DEFAULT_CLASS = ('is-default-class: "true"', 'is-default-class: "false"')


def scenario(function: Scenario) -> Scenario:
    SCENARIOS[function.__name__.replace("_", "-")] = function
    return function


def _cure(stage: Stage, cause: str, blanks: Blanks | None = None, having: str = "") -> None:
    run_printed(stage, printed(diagnose(stage, cause), blanks, having=having))
    require_clean(stage)


def _variable_from(source: str, name: str, key: str) -> Object:
    return {"env": [{"name": "SETTING", "valueFrom": {source: {"name": name, "key": key}}}]}


def _crash_web(stage: Stage) -> None:
    stage.install_up_to_web()
    stage.apply("web")
    stage.wait_crash_loop()


@scenario
def healthy(stage: Stage) -> None:
    stage.real_database()
    stage.install()
    require_clean(stage)


@scenario
def stale_crd(stage: Stage) -> None:
    stage.install()
    field = "postgres_data_volume_init"
    stage.apply("crd", replace=(field, f"# {field}"))

    def set_field() -> str:
        patch = json.dumps({"spec": {field: True}})
        command = [
            "kubectl",
            "-n",
            stage.namespace,
            "patch",
            "awx/demo",
            "--type=merge",
            "-p",
            patch,
        ]
        return run(command, env=stage.cluster.env).stderr

    wait_until("the field is unknown", set_field)
    # In `describe` text a missing key is unknown and not absent, so it needs kubectl's complaint.
    complaint = stage.folder / "complaint.txt"
    complaint.write_text(set_field())
    command = printed(diagnose(stage, "awx-crd-older-than-operator", beside_describe=[complaint]))
    # That command downloads the CRDs, so the lab applies its own instead.
    require("ref=2.19.1" in command, f"not the running operator's version: {command}")
    stage.apply("crd")
    wait_until("the field is accepted", lambda: not set_field())
    require_clean(stage)


@scenario
def version_in_role(stage: Stage) -> None:
    stage.apply_all(replace=("[policy]", "[policy/v1]"))
    stage.wait_crash_loop()
    stage.wait_ready(2)
    diagnoses = diagnose(stage, "rbac-api-group-has-version")
    # `describe` does not show a rule's position, so from it the advice is to open an editor.
    del diagnoses["describe"]
    run_printed(stage, printed(diagnoses))
    require_clean(stage)


@scenario
def role_lacks_verbs(stage: Stage) -> None:
    # The log shows only that `create` is refused, yet one command has to grant all three.
    stage.apply_all(replace=(", create, patch, delete]", "]"))
    stage.wait_crash_loop()
    stage.wait_ready(2)
    _cure(stage, "rbac-forbidden")


@scenario
def missing_service_account(stage: Stage) -> None:
    stage.install_web_with(pod={"serviceAccountName": "demo"})
    stage.wait_event("error looking up service account")
    _cure(stage, "service-account-not-found")


@scenario
def missing_image(stage: Stage) -> None:
    stage.install_web_with(container={"image": "registry.example/awx:24.61"})
    stage.wait_event("Failed to pull image")
    _cure(stage, "image-not-found", {"right-image": "registry.example/awx:24.6.1"})


@scenario
def missing_secret(stage: Stage) -> None:
    stage.install_web_with(container=_variable_from("secretKeyRef", "demo-mail", "relay"))
    stage.wait_event('secret "demo-mail" not found')
    _cure(stage, "secret-not-found", {"value": "mail.example"})


@scenario
def missing_secret_key(stage: Stage) -> None:
    variable = _variable_from("secretKeyRef", "demo-postgres-configuration", "sslmode")
    stage.install_web_with(container=variable)
    stage.wait_event("couldn't find key")
    _cure(stage, "secret-key-missing", {"value": "prefer"})


@scenario
def missing_config_map(stage: Stage) -> None:
    stage.install_web_with(container=_variable_from("configMapKeyRef", "demo-settings", "zone"))
    stage.wait_event('configmap "demo-settings" not found')
    _cure(stage, "configmap-not-found", {"value": "UTC"})


@scenario
def wrong_service_selector(stage: Stage) -> None:
    stage.apply_all(replace=("selector: {app: demo-web}", "selector: {app: demo-ui}"))
    stage.wait_ready(3)
    _cure(stage, "service-selector-matches-no-pod")
    address = "--for=jsonpath={.subsets[0].addresses[0].ip}"
    stage.kubectl("wait", address, "endpoints/demo-service")


@scenario
def absent_storage_class(stage: Stage) -> None:
    modes = "        accessModes:"
    stage.apply_all(replace=(modes, f"        storageClassName: fast\n{modes}"))
    stage.wait_event('"fast" not found')
    stage.wait_event("unbound immediate")
    stage.wait_ready(2)
    diagnoses = diagnose(stage, "storageclass-not-found")
    # Claim templates are not read from `describe`, so its advice cannot name the one to change.
    del diagnoses["describe"]
    run_printed(stage, printed(diagnoses))
    require_clean(stage)


@scenario
def missing_claim(stage: Stage) -> None:
    volume = {"name": "projects", "persistentVolumeClaim": {"claimName": "projects"}}
    stage.install_web_with(pod={"volumes": [volume]})
    stage.apply("spare-volume")
    stage.wait_event('"projects" not found')
    _cure(stage, "claim-not-found", {"size": "1Gi"})


@scenario
def no_volume(stage: Stage) -> None:
    stage.apply("storage")
    stage.kubectl("delete", "persistentvolume", stage.namespace)
    stage.apply("operator", "database", "web")
    stage.wait_event("no volume plugin matched")
    stage.wait_event("unbound immediate")
    stage.wait_ready(2)
    _cure(stage, "no-matching-persistent-volume")


@scenario
def released_volume(stage: Stage) -> None:
    stage.install()
    stage.kubectl("delete", "statefulset/demo-postgres-15", f"pvc/{DATABASE_CLAIM}")
    stage.kubectl("wait", "--for=jsonpath={.status.phase}=Released", f"pv/{stage.namespace}")
    stage.apply("database")
    stage.wait_event("no volume plugin matched")
    stage.wait_event("unbound immediate")
    _cure(stage, "persistent-volume-released")


@scenario
def unbound_claim(stage: Stage) -> None:
    stage.apply_all(replace=NO_DEFAULT_CLASS)
    stage.wait_event("no storage class is set")
    stage.wait_event("unbound immediate")
    stage.wait_ready(2)
    # `describe` text does not prove that no class exists, so it offers to choose one first.
    _cure(stage, "no-default-storageclass", having="kind: PersistentVolume")


@scenario
def quota(stage: Stage) -> None:
    stage.install_up_to_web()
    stage.apply("quota")
    used = "--for=jsonpath={.status.used.requests\\.cpu}=200m"
    stage.kubectl("wait", used, "resourcequota/team")
    stage.apply("web")
    stage.wait_event("exceeded quota")
    _cure(stage, "resource-quota-exceeded")


@scenario
def quota_needs_requests(stage: Stage) -> None:
    stage.install_up_to_web()
    stage.apply("quota", replace=("requests.cpu: 400m", "requests.memory: 4Gi"))
    stage.kubectl("wait", "--for=jsonpath={.status.used}", "resourcequota/team")
    stage.apply("web")
    stage.wait_event("must specify")
    _cure(stage, "quota-requires-resources")


@scenario
def limit_range(stage: Stage) -> None:
    stage.apply("limits")
    stage.install_web_with(container={"resources": {"limits": {"cpu": "2"}}})
    stage.wait_event("maximum cpu usage")
    _cure(stage, "limitrange-violated")


@scenario
def pod_security(stage: Stage) -> None:
    stage.install_up_to_web()
    label = "pod-security.kubernetes.io/enforce=restricted"
    stage.kubectl("label", "namespace", stage.namespace, label)
    stage.apply("web")
    stage.wait_event("violates PodSecurity")
    _cure(stage, "pod-security-violation")


@scenario
def taint(stage: Stage) -> None:
    stage.install()
    stage.kubectl("taint", "node", NODE, "dedicated=batch:NoSchedule")
    stage.kubectl("delete", "pods", "--all")
    stage.wait_event("untolerated taint", objects=3)
    _cure(stage, "node-taint-not-tolerated")


@scenario
def only_control_plane(stage: Stage) -> None:
    stage.install()
    stage.kubectl("taint", "node", NODE, "node-role.kubernetes.io/control-plane:NoSchedule")
    stage.kubectl("delete", "pods", "--all")
    stage.wait_event("untolerated taint", objects=3)
    _cure(stage, "only-control-plane-nodes")


@scenario
def cordon(stage: Stage) -> None:
    stage.install()
    stage.kubectl("cordon", NODE)
    stage.kubectl("delete", "pods", "--all")
    stage.wait_event("were unschedulable", objects=3)
    _cure(stage, "node-cordoned")


@scenario
def node_selector(stage: Stage) -> None:
    stage.install_web_with(pod={"nodeSelector": {"disk": "ssd"}})
    stage.wait_event("node affinity/selector")
    _cure(stage, "node-selector-matches-no-node")


@scenario
def too_little_cpu(stage: Stage) -> None:
    stage.install_web_with(container={"resources": {"requests": {"cpu": "500"}}})
    stage.wait_event("Insufficient cpu")
    _cure(stage, "node-insufficient-cpu", {"smaller-amount": "500m"})


@scenario
def too_little_memory(stage: Stage) -> None:
    stage.install_web_with(container={"resources": {"requests": {"memory": "32Gi"}}})
    stage.wait_event("Insufficient memory")
    _cure(stage, "node-insufficient-memory", {"smaller-amount": "2Gi"})


@scenario
def dead_webhook(stage: Stage) -> None:
    stage.install_up_to_web()
    stage.apply("webhook")
    wait_until("the API server calls the webhook", lambda: not stage.admits_pods())
    stage.apply("web")
    stage.wait_event("failed calling webhook")
    # The product is gone, so the step that applies is the one that removes what it left.
    _cure(stage, "webhook-backend-down", having="kubectl delete")


@scenario
def restricted_user(stage: Stage) -> None:
    stage.apply_all(replace=NO_DEFAULT_CLASS)
    stage.kubectl("create", "rolebinding", "tenant", "--clusterrole=view", "--user=tenant")
    stage.wait_event("no storage class is set")
    stage.wait_ready(2)
    # This user may not read Secrets, so only the rules for literal passwords protect the dump.
    dump = capture.collect(stage, stage.folder / "dump.tar.gz", context="tenant")
    files = capture.members(dump)
    require(f"namespaces/{stage.namespace}/core/pods.json" in files, "the pods are missing")
    lists = [name for name in files if name.endswith(("/storageclasses.json", "/secrets.json"))]
    require(not lists, f"forbidden kinds look collected: {lists}")

    _, report = analyze(stage, [dump])
    found = [diagnosis["id"] for diagnosis in report["diagnoses"]]
    # In particular, the collector's own refusals are no RBAC fault of the cluster.
    require(found == ["no-default-storageclass"], f"the dump gave {found}")
    skipped = json.dumps(report["input"]["skipped"])
    require("storageclasses" in skipped, f"the report does not admit the gap: {skipped}")


@scenario
def mistyped_namespace(stage: Stage) -> None:
    dump = stage.folder / "dump.tar.gz"
    for context, words in [("admin", "does not exist"), ("tenant", "check its name")]:
        command = [str(stage.binary), "collect", "-n", "axw", "--context", context, "-o", str(dump)]
        result = run(command, env=stage.cluster.env, check=False)
        lines = result.stderr.splitlines()
        require(result.returncode == 2 and len(lines) == 1 and words in lines[0], f"got {result}")
        require(not dump.exists(), "a dump was written")


@scenario
def postgres_wrong_password(stage: Stage) -> None:
    stage.real_database().alter("ALTER ROLE awx PASSWORD 'from an earlier install'")
    _crash_web(stage)
    command = printed(diagnose(stage, "postgres-password-mismatch"), DATABASE)
    run_printed(stage, command, typed=f"{stage.password}\n" * 2)
    require_clean(stage)


@scenario
def postgres_missing_database(stage: Stage) -> None:
    stage.real_database().alter("DROP DATABASE awx")
    _crash_web(stage)
    _cure(stage, "postgres-database-missing", DATABASE)


@scenario
def postgres_no_access_rule(stage: Stage) -> None:
    stage.real_database().admit_only_local_clients()
    _crash_web(stage)
    _cure(stage, "postgres-no-hba-entry", DATABASE, having="hba_file")


@scenario
def postgres_wrong_directory_owner(stage: Stage) -> None:
    database = stage.real_database()
    shutil.chown(database.data, "root")
    # Readable by its group, so that the owner is the only thing wrong.
    database.data.chmod(0o750)
    stage.apply("storage", "operator", "database")
    stage.wait_crash_loop()
    stage.wait_ready(1)
    blanks = {"postgres-uid": database.uid, "volume-directory": database.data}
    run_printed(stage, printed(diagnose(stage, "postgres-data-dir-wrong-owner"), blanks))
    stage.node.end_back_off()
    stage.install()
    require_clean(stage)


@scenario
def postgres_wrong_database_owner(stage: Stage) -> None:
    stage.real_database().alter("ALTER DATABASE awx OWNER TO postgres")
    _crash_web(stage)
    _cure(stage, "postgres-public-schema-privilege", DATABASE)


@scenario
def postgres_too_many_connections(stage: Stage) -> None:
    database = stage.real_database()
    stage.install_up_to_web()
    # Of the six slots, three are kept for superusers.
    with database.idle_clients(3, stage.password):
        stage.apply("web")
        stage.wait_crash_loop()
        diagnoses = diagnose(stage, "postgres-max-connections")
        holders = run_printed(stage, printed(diagnoses, DATABASE, under="next_checks"))
        require("idle" in holders, f"the idle clients are not shown: {holders}")
        run_printed(stage, printed(diagnoses))
        _reconcile_database_arguments(stage)
    with database.idle_clients(3, stage.password):
        require_clean(stage)


def _reconcile_database_arguments(stage: Stage) -> None:
    """Does what the operator would do with `postgres_extra_args`."""
    args = json.loads(stage.kubectl("get", "awx/demo", "-ojsonpath={.spec.postgres_extra_args}"))
    patch = [{"op": "replace", "path": "/spec/template/spec/containers/0/args", "value": args}]
    stage.kubectl("patch", "statefulset/demo-postgres-15", "--type=json", "-p", json.dumps(patch))
    stage.wait_ready(2)
