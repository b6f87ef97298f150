"""The scheduled fetcher: lists a source's files, and drops the new and changed in the bucket.

It works in short rounds, so that no site is too large for a function's time.
"""

import hashlib
import re
import time
from http import HTTPStatus
from itertools import islice
from urllib.parse import quote

from compuerta.messages import Message, message
from compuerta.platform.http import HttpClient, HttpError
from compuerta.platform.s3_store import S3Store
from compuerta.results.drivers.discovery.addresses import file_name_in
from compuerta.results.drivers.discovery.crawling import crawl, page_client
from compuerta.results.drivers.discovery.downloading import file_client, whole_file
from compuerta.results.drivers.discovery.links import distinct, has_keyword
from compuerta.results.drivers.discovery.memory import Link, Memory, recall, remember
from compuerta.results.drivers.discovery.sources import Source
from compuerta.results.drivers.step_functions import inbox
from compuerta.results.lifecycle.receive import Origin

ROUND_SECONDS = 5.0  # `serve` waits for a round to end before it stops
MAX_ROUNDS = 120  # in one check; the next check takes what is left first
MAX_LINKS = 10_000
MAX_ADDRESS = 1_800  # once quoted: it travels in S3 metadata, which holds 2 KB
_FORGET_AFTER_SECONDS = 90 * 24 * 3600
_CONDITIONS = {"etag": "If-None-Match", "last-modified": "If-Modified-Since"}


def fetch_round(store: S3Store, source: Source, number: int) -> bool:
    """Round 1 reads the listing too. True if another round should follow."""
    memory = recall(store, source.name)
    if number == 1:
        _list(source, memory)
    deadline = time.monotonic() + ROUND_SECONDS
    try:
        with file_client(source.pause_seconds, source.hosts) as client:
            for url in memory.due():
                _check(client, store.bucket, source, url, memory.links[url])
                memory.links[url].checked_at = max(time.time(), memory.listed_at)
                if time.monotonic() > deadline:
                    break
    finally:
        remember(store, source.name, memory)
    return number < MAX_ROUNDS and bool(memory.due())


def _list(source: Source, memory: Memory) -> None:
    found: list[str] = []
    problems: list[Message | str] = []
    with page_client(source.pause_seconds, source.hosts) as client:
        for page in source.urls:
            try:
                links = _links_on(client, source, page)
            except HttpError as error:
                problems.append(error.message)
                continue
            if links and page not in memory.fruitful_pages:
                memory.fruitful_pages.append(page)
            elif not links and page in memory.fruitful_pages:
                problems.append(message("source.emptied", url=page))
            found += links
    if not found and not problems:
        problems.append(message("source.empty", url=source.urls[0]))
    memory.problem, memory.listed_at = problems, time.time()
    for url in distinct(found):
        memory.links.setdefault(url, Link()).listed_at = memory.listed_at
    oldest = memory.listed_at - _FORGET_AFTER_SECONDS
    memory.links = {url: link for url, link in memory.links.items() if link.listed_at > oldest}


def _links_on(client: HttpClient, source: Source, page: str) -> list[str]:
    wanted = (url for url in crawl(client, page, source.pages) if has_keyword(url, source.keywords))
    links = list(islice(wanted, MAX_LINKS + 1))
    if len(links) > MAX_LINKS:
        raise HttpError(message("source.too_many", url=page, most=MAX_LINKS))
    return links


def _check(client: HttpClient, bucket: str, source: Source, url: str, link: Link) -> None:
    link.problem = None
    try:
        if len(quote(url, safe=":/")) > MAX_ADDRESS:
            raise HttpError(message("source.long_address"))
        response = client.get(url, link.conditions)
        if response.status == HTTPStatus.NOT_MODIFIED and link.conditions:
            return
        content = whole_file(response)
    except HttpError as error:
        link.problem = error.message
        return
    # Many servers ignore conditions, or change their ETag for nothing.
    if (sha256 := hashlib.sha256(content).hexdigest()) != link.sha256:
        inbox.drop(bucket, content, Origin(file_name_in(url), url, source.scope, source.name))
    link.sha256 = sha256
    link.conditions = {
        condition: value
        for header, condition in _CONDITIONS.items()
        if re.fullmatch(r"[ -~]{1,500}", value := response.headers.get(header, ""))
    }
