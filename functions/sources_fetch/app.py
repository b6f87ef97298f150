"""One round of fetching from a source. It reaches the internet, and not the database."""

from compuerta.platform.handlers import Json, task
from compuerta.platform.s3_store import S3Store
from compuerta.results.drivers.discovery.fetching import fetch_round
from compuerta.results.drivers.discovery.sources import configured_sources


@task
def handler(event: Json) -> Json:
    store = S3Store.from_environment()
    source = configured_sources(store).get(event["name"])  # it may have been removed meanwhile
    has_more = source is not None and source.enabled and fetch_round(store, source, event["round"])
    return {"name": event["name"], "round": event["round"] + 1, "has_more": has_more}
