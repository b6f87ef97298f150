"""Starts the backfills whose event was lost, or whose execution died."""

from datetime import UTC, datetime, timedelta

from compuerta.platform import aws
from compuerta.platform.s3_store import S3Store
from compuerta.results.drivers.backfill.planning import PREFIX, SUMMARIES, summary_key
from compuerta.results.drivers.step_functions.executions import start

_NEVER = datetime.min.replace(tzinfo=UTC)


def sweep_manifests(store: S3Store, state_machine_arn: str, after: timedelta) -> list[str]:
    """A manifest is done once it has a summary that is no older than itself."""
    running = aws.step_functions().list_executions(
        stateMachineArn=state_machine_arn, statusFilter="RUNNING"
    )
    if running["executions"]:
        return []
    summarized = {item["Key"]: item["LastModified"] for item in store.list_objects(SUMMARIES)}
    forgotten = [
        {"key": key, "size": item["Size"]}
        for item in store.list_objects(PREFIX)
        if not (key := item["Key"]).endswith("/")
        and datetime.now(UTC) - item["LastModified"] >= after
        and summarized.get(summary_key(key), _NEVER) < item["LastModified"]
    ]
    return [start(state_machine_arn, "swept", {"detail": {"object": one}}) for one in forgotten]
