"""The PDFs that a web page links to."""

from collections.abc import Collection, Iterable
from urllib.parse import urljoin

import httpx
from lxml import etree

from compuerta.names.folding import fold
from compuerta.results.discovery.addresses import address_key, host_of, pdf_path_in

_REFERENCES = "//a/@href | //area/@href | //iframe/@src | //embed/@src | //object/@data"


def pdf_links(page: bytes, page_url: str, charset: str | None = None) -> list[str]:
    """Absolute http and https addresses, in the page's order. `charset` is the server's word."""
    tree = etree.fromstring(page, _parser(page, charset)) if page.strip() else None
    if tree is None:
        return []
    base = _absolute(page_url, tree.xpath("string(//base/@href)")) or page_url
    addresses = (_absolute(base, str(reference)) for reference in tree.xpath(_REFERENCES))
    return distinct(link for url in addresses if url and (link := _pdf_at(url)))


def distinct(urls: Iterable[str]) -> list[str]:
    first: dict[str, str] = {}
    for url in urls:
        first.setdefault(address_key(url), url)
    return list(first.values())


def has_keyword(url: str, keywords: Collection[str]) -> bool:
    """With no keywords, every address passes."""
    return not keywords or any(fold(word) in fold(address_key(url)) for word in keywords)


def _parser(page: bytes, charset: str | None) -> etree.HTMLParser:
    """Without `huge_tree`, the end of a page that leaves its tags open would be lost."""
    declares_its_own = b"charset" in page[:2048].lower()
    try:
        return etree.HTMLParser(
            encoding=charset or (None if declares_its_own else "utf-8"), huge_tree=True
        )
    except LookupError:
        return _parser(page, None)


def _absolute(base: str, reference: str) -> str | None:
    try:
        url = str(httpx.URL(urljoin(base, reference.strip()).partition("#")[0]))
    except (ValueError, httpx.InvalidURL):
        return None
    return url if host_of(url) else None


def _pdf_at(url: str) -> str | None:
    path = pdf_path_in(url)
    if path and host_of(path):  # a viewer, given the PDF's own address
        return _absolute(url, path)
    return url if path else None
