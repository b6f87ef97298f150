"""Reads pages from a source's `GET /pfif`."""

import time
from datetime import UTC, datetime
from urllib.parse import urlencode

import httpx

from compuerta.persons.feeds.formats import FormatError, Page, read_json, read_xml
from compuerta.persons.feeds.passes import MAX_PAGES, MAX_RECORDS, PAGE_SIZE, Batch, Pass
from compuerta.persons.feeds.sources import Source
from compuerta.platform.http import HttpClient, HttpError, Limits

MAX_PAGE_BYTES = 16 * 2**20
PAGE_SECONDS = 60
BACKOFF_SECONDS = 1
# A batch ends at the first page past any of these, well within a Lambda's memory and life.
BATCH_ROWS = 20_000
BATCH_BYTES = 32 * 2**20
BATCH_SECONDS = 180

_PAST_THE_END = {400, 404, 416, 422}
_ACCEPT = {"Accept": "application/xml, application/json;q=0.9"}


def client_for(base_url: str, rate_limit_ms: int) -> HttpClient:
    """A source may redirect within its own host, with or without `www`, and nowhere else."""
    host = httpx.URL(base_url).host
    twin = host.removeprefix("www.") if host.startswith("www.") else f"www.{host}"
    limits = Limits(
        MAX_PAGE_BYTES,
        total_seconds=PAGE_SECONDS,
        backoff_seconds=BACKOFF_SECONDS,
        interval_seconds=rate_limit_ms / 1000,
    )
    return HttpClient(limits, {host, twin})


def fetch_page(client: HttpClient, base_url: str, since: datetime, offset: int, limit: int) -> Page:
    after = since.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    query = urlencode({"updated_after": after, "offset": offset, "limit": limit}, safe=":")
    reply = client.get(f"{base_url}/pfif?{query}", _ACCEPT)
    if reply.status == httpx.codes.NO_CONTENT:
        return Page([], 0)
    if reply.media_type.endswith(("/json", "+json")):
        return read_json(reply.content)
    if reply.media_type.endswith(("/xml", "+xml")):
        return read_xml(reply.content)
    raise FormatError(
        f"Content-Type is {reply.media_type or 'missing'}, not application/xml or application/json"
    )


def fetch_batch(source: Source, progress: Pass) -> Batch:
    batch = Batch(progress)
    deadline = time.monotonic() + BATCH_SECONDS
    if progress.page or progress.sweep:  # an earlier batch has just read a page
        time.sleep(source.rate_limit_ms / 1000)
    previous, weight = None, 0
    try:
        with client_for(source.base_url, source.rate_limit_ms) as client:
            while not batch.progress.swept and len(batch.rows) < BATCH_ROWS:
                offset = batch.progress.offset
                page = _next_page(client, source, batch.progress, previous)
                previous = page
                batch.rows += (r._replace(where=f"offset {offset}, {r.where}") for r in page.rows)
                batch.progress = batch.progress.after_page(page.size)
                weight += len(repr(page))
                if time.monotonic() > deadline or weight > BATCH_BYTES:
                    break
    except (HttpError, FormatError, httpx.InvalidURL) as error:
        batch.error = f"offset {batch.progress.offset}: {error}"
    return batch


def _next_page(client: HttpClient, source: Source, progress: Pass, previous: Page | None) -> Page:
    """Empty at the end, however the feed marks it: some refuse the offset, or repeat a page."""
    if progress.is_endless:
        raise FormatError(f"the feed has more than {MAX_PAGES:,} pages or {MAX_RECORDS:,} records")
    try:
        page = fetch_page(client, source.base_url, progress.since, progress.offset, PAGE_SIZE)
    except HttpError as error:
        if progress.may_be_at_the_end and error.status in _PAST_THE_END:
            return Page([], 0)
        raise
    if page.size and page == previous and not progress.sweep:
        if page.size >= PAGE_SIZE:
            raise FormatError("two pages are the same: the feed ignores offset")
        return Page([], 0)
    return page
