"""The documents that a web page links to."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any
from urllib.parse import urljoin

import httpx
from lxml import etree

from compuerta.names.folding import fold
from compuerta.results.drivers.discovery.addresses import address_key, document_path_in, host_of

_POINTS_WITH = {"a": "href", "area": "href", "iframe": "src", "embed": "src", "object": "data"}


class _References:
    """Collects as tags go by. A tree has a limit of depth, which unclosed tags soon reach."""

    def __init__(self) -> None:
        self.base = ""
        self.found: list[str] = []

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if tag == "base":
            self.base = self.base or attributes.get("href", "")
        elif tag in _POINTS_WITH and (reference := attributes.get(_POINTS_WITH[tag])):
            self.found.append(reference)

    def close(self) -> None:
        pass


def document_links(page: bytes, page_url: str, charset: str | None = None) -> list[str]:
    """Absolute http and https addresses, in the page's order. `charset` is the server's word."""
    references = _References()
    if page.strip():
        etree.fromstring(page, _parser(page, charset, references))
    base = _absolute(page_url, references.base) or page_url
    addresses = (_absolute(base, reference) for reference in references.found)
    return distinct(link for url in addresses if url and (link := _document_at(url)))


def distinct(urls: Iterable[str]) -> list[str]:
    first: dict[str, str] = {}
    for url in urls:
        first.setdefault(address_key(url), url)
    return list(first.values())


def has_keyword(url: str, keywords: Collection[str]) -> bool:
    """With no keywords, every address passes."""
    return not keywords or any(fold(word) in fold(address_key(url)) for word in keywords)


def _parser(page: bytes, charset: str | None, target: Any) -> Any:
    declares_its_own = b"charset" in page[:2048].lower()
    encoding = charset or (None if declares_its_own else "utf-8")
    try:
        return etree.HTMLParser(encoding=encoding, target=target, huge_tree=True)
    except LookupError:
        return _parser(page, None, target)


def _absolute(base: str, reference: str) -> str | None:
    try:
        url = str(httpx.URL(urljoin(base, reference.strip()).partition("#")[0]))
    except (ValueError, httpx.InvalidURL):
        return None
    return url if host_of(url) else None


def _document_at(url: str) -> str | None:
    path = document_path_in(url)
    if path and host_of(path):  # a viewer, given the PDF's own address
        return _absolute(url, path)
    return url if path else None
