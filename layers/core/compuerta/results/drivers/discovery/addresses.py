"""What an address says: the file that it names, its year, and whether it equals another."""

import re
import unicodedata
from urllib.parse import parse_qsl, unquote, urlsplit

import httpx

MAX_NAME = 120

_YEAR = r"(19[5-9]\d|20\d\d)"
# Sites hold zips and pages of every kind, so only those that are named as results are taken:
# `Meet Results-Copa.zip`, and HY-TEK's live page for an event, `260314F012.htm`.
_DOCUMENT = re.compile(
    r"(?:\.(?:pdf|lxf|lef|hy3|cl2|sd3)|(?:result|lenex)[^/]{0,200}\.zip|\b\d{6}[PFS]\d{3}\w?\.htm)$",
    re.IGNORECASE,
).search
_SCHEME_AND_HOST = re.compile(r"^[^/?]*//[^/?]*")


def address_key(url: str) -> str:
    """Equal for two spellings of one address."""
    plain = unicodedata.normalize("NFC", unquote(url.strip().partition("#")[0]))
    return _SCHEME_AND_HOST.sub(lambda found: found[0].lower(), plain)


def host_of(url: str) -> str:
    """Empty unless this is an http or https address."""
    try:
        address = httpx.URL(url)  # as the HTTP client will see it
        return address.host if address.scheme in ("http", "https") else ""
    except (ValueError, httpx.InvalidURL):
        return ""


def document_path_in(url: str) -> str | None:
    """The address's own path, or the one in `download.php?file=a.pdf`."""
    parts = urlsplit(url)
    paths = [unquote(parts.path), *(value for _, value in parse_qsl(parts.query))]
    return next((path for path in paths if _DOCUMENT(path.strip())), None)


def _path_in(url: str) -> str:
    """A page that is itself a report may have any name."""
    return document_path_in(url) or unquote(urlsplit(url).path)


def file_name_in(url: str) -> str:
    """A name to show, without folders or control characters."""
    name = re.split(r"[/\\]", _path_in(url))[-1]
    return "".join(filter(str.isprintable, name)).strip()[-MAX_NAME:] or "document"


def year_in(url: str) -> int | None:
    """A folder named as a year, as in WordPress's `uploads/2026/03/`; else a year in the path."""
    path = _path_in(url)
    years = re.findall(rf"/{_YEAR}(?=/)", path) or re.findall(rf"(?<!\d){_YEAR}(?!\d)", path)
    return int(years[-1]) if years else None
