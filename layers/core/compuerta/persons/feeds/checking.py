"""Tries a would-be source's endpoint against the contract, and tells its author what is wrong."""

import time
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from functools import partial

from compuerta.persons.feeds.fetching import client_for, fetch_page
from compuerta.persons.feeds.formats import FormatError, Page
from compuerta.persons.feeds.passes import PAGE_SIZE
from compuerta.persons.feeds.reading import BadRowError, RowReader
from compuerta.persons.feeds.sources import Source
from compuerta.persons.feeds.values import EPOCH
from compuerta.persons.records import UNREAD, Record
from compuerta.platform.http import HttpError

_SLOW_SECONDS = 20
_SHOWN = 10

Fetch = Callable[[datetime, int, int], Page]


def check_endpoint(base_url: str) -> list[str]:
    problems: list[str] = []
    with client_for(base_url, Source.rate_limit_ms) as client:
        try:
            for problem in _problems(partial(fetch_page, client, base_url)):
                problems.append(problem)
        except (HttpError, FormatError) as error:
            problems.append(f"A request failed: {error}.")
    return problems


def _problems(fetch: Fetch) -> Iterator[str]:
    started = time.monotonic()
    page = fetch(EPOCH, 0, PAGE_SIZE)
    if time.monotonic() - started > _SLOW_SECONDS:
        yield f"The first page took more than {_SLOW_SECONDS} seconds."
    reader = RowReader(datetime.now(UTC))
    reports: list[Record] = []
    bad = []
    for row in page.rows:
        try:
            record = reader.read(row)
        except BadRowError as error:
            bad.append(f"{row.where} would be set aside: {error}")
        else:
            reports += [] if row.is_note else [record]
            if record.status == UNREAD:
                bad.append(f"{row.where} would be held: its status is none of the contract's")
    for messages in (bad, list(map(str, reader.warnings))):
        yield from (f"{message}." for message in messages[:_SHOWN])
        if len(messages) > _SHOWN:
            yield f"And {len(messages) - _SHOWN} more like those."
    if page.size < 2:
        yield "The feed needs at least two records for its paging to be checked."
        return
    yield from _record_problems(reports)
    yield from _paging_problems(fetch, page)
    if dates := [report.source_date for report in reports if report.source_date]:
        later = fetch(datetime.now(UTC) + timedelta(days=2), 0, PAGE_SIZE)
        if _ids(later) == _ids(page):
            yield "updated_after is ignored: a date in the future gives the same records."
        if not fetch(max(dates) - timedelta(seconds=1), 0, PAGE_SIZE).size:
            yield "updated_after drops records whose source_date is later. Check the time zone."


def _record_problems(reports: list[Record]) -> Iterator[str]:
    if len({report.external_id for report in reports}) < len(reports):
        yield "Two records share a person_record_id, which should name one record only."
    dates = [report.source_date for report in reports if report.source_date]
    if len(dates) < len(reports):
        yield f"{len(reports) - len(dates)} records have no usable source_date."
    if dates != sorted(dates):
        yield "Records must come in order of source_date, the oldest first."


def _paging_problems(fetch: Fetch, page: Page) -> Iterator[str]:
    first, second = fetch(EPOCH, 0, 1), fetch(EPOCH, 1, 1)
    if first.size != 1:
        yield f"limit is ignored: limit=1 gave {first.size} records."
    if _ids(second)[:1] == _ids(first)[:1]:
        yield "offset is ignored: offset=1 gave the same record as offset=0."
    elif _ids(first)[:1] + _ids(second)[:1] != _ids(page)[:2]:
        yield "The order changes between requests. Sort by the date, then by the id."
    elif page.size < PAGE_SIZE and fetch(EPOCH, page.size, PAGE_SIZE).size:
        yield f"limit={PAGE_SIZE} gave {page.size} records although there are more."


def _ids(page: Page) -> list[object]:
    return [row.fields.get("person_record_id") for row in page.rows if not row.is_note]
