"""Reads pages from a source's `GET /pfif`."""

import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from urllib.parse import urlencode

import httpx

from compuerta.persons.feeds.formats import FormatError, Page, read_json, read_xml
from compuerta.persons.feeds.passes import MAX_PAGES, MAX_RECORDS, PAGE_SIZE, Batch, Pass
from compuerta.persons.feeds.sources import Source
from compuerta.persons.feeds.values import EPOCH, BadValueError, read_moment
from compuerta.platform.http import HttpClient, HttpError, Limits

MAX_PAGE_BYTES = 16 * 2**20
PAGE_SECONDS = 60
BACKOFF_SECONDS = 1
# A batch ends at the first page past any of these, well within a Lambda's memory and life.
BATCH_ROWS = 20_000
BATCH_BYTES = 32 * 2**20
BATCH_SECONDS = 180

_PAST_THE_END = {400, 404, 416, 422}
_USUAL_CAPS = {20, 25, *range(50, PAGE_SIZE, 50)}
_OVERLAP = timedelta(seconds=1)  # the next page may have more records of the last one's date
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
    previous, weight = Page([], 0), 0
    try:
        with client_for(source.base_url, source.rate_limit_ms) as client:
            while not batch.progress.swept and len(batch.rows) < BATCH_ROWS:
                progress = batch.progress
                page = _next_page(client, source, progress)
                if progress.page and not progress.sweep and page.size and page == previous:
                    batch.progress = _after_a_repeat(client, source, progress, page)
                    continue
                # Windows of dates overlap.
                seen = set() if progress.page else {repr(row.fields) for row in previous.rows}
                batch.rows += (
                    row._replace(where=f"offset {progress.offset}, {row.where}")
                    for row in page.rows
                    if not (seen and repr(row.fields) in seen)
                )
                batch.progress, previous = progress.after_page(page.size), page
                weight += len(repr(page))
                if time.monotonic() > deadline or weight > BATCH_BYTES:
                    break
    except (HttpError, FormatError, httpx.InvalidURL) as error:
        batch.error = f"offset {batch.progress.offset}: {error}"
    return batch


def _next_page(client: HttpClient, source: Source, progress: Pass) -> Page:
    """Empty at the end, also where the feed marks it by refusing the offset."""
    if progress.is_endless:
        raise FormatError(f"the feed has more than {MAX_PAGES:,} pages or {MAX_RECORDS:,} records")
    try:
        return fetch_page(client, source.base_url, progress.since, progress.offset, PAGE_SIZE)
    except HttpError as error:
        if progress.may_be_at_the_end and error.status in _PAST_THE_END:
            return Page([], 0)
        raise


def _after_a_repeat(client: HttpClient, source: Source, progress: Pass, page: Page) -> Pass:
    """Some feeds end by repeating their last page. Others ignore the offset, and may have more."""
    if progress.page > 1 and page != _next_page(client, source, replace(progress, counted=0)):
        return progress.after_page(0)
    if (since := _last_date(page) - _OVERLAP) > progress.since:
        return progress.from_date(since)
    if page.size >= PAGE_SIZE or page.size in _USUAL_CAPS:
        raise FormatError(
            f"the feed ignores offset and stops at {page.size:,} records, so it may have more"
        )
    return progress.from_date(progress.since).after_page(0)


def _last_date(page: Page) -> datetime:
    """The beginning of time, unless every report has a date and they come oldest first."""
    try:
        written = [row.fields["source_date"] for row in page.rows if not row.is_note]
        dates = [read_moment(str(text)) for text in written]
    except (KeyError, BadValueError):
        return EPOCH
    return dates[-1].replace(microsecond=0) if dates and dates == sorted(dates) else EPOCH
