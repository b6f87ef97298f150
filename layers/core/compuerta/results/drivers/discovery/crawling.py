"""Reads a listing, page after page."""

import hashlib
import re
from collections.abc import Collection, Iterator
from http import HTTPStatus
from itertools import count, islice
from urllib.parse import urlsplit

from compuerta.platform.http import HttpClient, HttpError, Limits
from compuerta.results.drivers.discovery.links import document_links
from compuerta.results.formats.registry import FORMATS

MAX_PAGES = 500
MAX_PAGE_BYTES = 10 * 2**20


def page_client(pause_seconds: float, hosts: Collection[str] | None = None) -> HttpClient:
    limits = Limits(max_bytes=MAX_PAGE_BYTES, total_seconds=60, interval_seconds=pause_seconds)
    return HttpClient(limits, hosts)


def crawl(client: HttpClient, url: str, pages: int = 1) -> Iterator[str]:
    """The documents on a page and on those that follow it, asking for each only when it is needed.

    A page that lists none may be one itself, as HY-TEK's reports are.
    """
    seen: set[bytes] = set()
    for number, address in enumerate(islice(_pages_from(url), min(pages, MAX_PAGES))):
        try:
            page = client.get(address)
        except HttpError as error:
            if number and error.status == HTTPStatus.NOT_FOUND:
                return
            raise
        # Past its last page, a site may send the first one again instead of a 404.
        marks = {page.url.encode(), hashlib.sha256(page.content).digest()}
        if marks & seen:
            return
        seen |= marks
        charset = re.search(r"charset=\"?([\w-]+)", page.headers.get("content-type", ""), re.I)
        links = document_links(page.content, page.url, charset[1] if charset else None)
        is_a_report = not (links or number) and FORMATS["hytek_text"].recognises(page.content)
        yield from [address] if is_a_report else links


def _pages_from(url: str) -> Iterator[str]:
    """WordPress numbers them `page/2/`, `page/3/` and so on."""
    yield url
    parts = urlsplit(url)
    listing, first = parts.path.rstrip("/"), 1
    if paged := re.fullmatch(r"(.*)/page/([0-9]{1,6})", listing):
        listing, first = paged[1], int(paged[2])
    for number in count(first + 1):
        yield parts._replace(path=f"{listing}/page/{number}/", fragment="").geturl()
