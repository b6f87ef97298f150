"""Reads one batch of pages from a source into the bucket."""

from compuerta.persons.feeds.fetching import fetch_batch
from compuerta.persons.feeds.passes import Pass
from compuerta.persons.feeds.sources import Source
from compuerta.platform.handlers import Json, task
from compuerta.platform.s3_store import S3Store


@task
def handler(event: Json) -> Json:
    batch = fetch_batch(Source(**event["source"]), Pass.from_json(event["progress"]))
    S3Store.from_environment().put(event["batch_key"], batch.to_bytes(), "application/json")
    return {"rows": len(batch.rows)}
