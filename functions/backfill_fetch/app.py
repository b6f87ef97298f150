"""Downloads an entry's PDF into the archive. It reaches the internet, and not the database."""

from compuerta.platform.handlers import Json, task
from compuerta.platform.s3_store import S3Store
from compuerta.results.drivers.backfill.entries import fetch_entry
from compuerta.results.drivers.batch.manifest import Entry


@task
def handler(event: Json) -> Json:
    return {"problem": fetch_entry(S3Store.from_environment(), Entry(**event["entry"]))}
