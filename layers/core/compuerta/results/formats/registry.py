"""The formats that can be read. Each is recognised from a file's content, never from its name."""

import hashlib
import os
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from compuerta.errors import UnreadableDocumentError
from compuerta.messages import message
from compuerta.pdf.intake import MAX_BYTES
from compuerta.results.model.report import Report


class Format(NamedTuple):
    name: str
    # Raise it when a file would be read differently: `reprocess` then reads those files again.
    version: str
    recognises: Callable[[bytes], bool]
    reader: str  # `module:function` from bytes to a report, imported only when it is needed

    def read(self, content: bytes) -> Report:
        module, _, name = self.reader.partition(":")
        report: Report = getattr(import_module(f"{__package__}.{module}"), name)(content)
        report.format, report.parser_version = self.name, self.version
        return report


FORMATS = {
    known.name: known
    for known in [
        Format("pdf", "2", lambda content: b"%PDF-" in content[:1024], "pdf:read_results"),
    ]
}


def format_of(content: bytes) -> Format:
    require_size_within_limit(len(content))
    if not content.strip():
        raise UnreadableDocumentError("empty_file", message("unreadable.empty"))
    for known in FORMATS.values():
        if known.recognises(content):
            return known
    raise UnreadableDocumentError("not_a_pdf", message("unreadable.unknown_format"))


def parse_file(content: bytes, name: str) -> Report:
    """Read a whole file, or raise `UnreadableDocumentError`."""
    report = format_of(content).read(content)
    report.pdf_name, report.pdf_sha256 = name, hashlib.sha256(content).hexdigest()
    return report


def require_size_within_limit(size: int) -> None:
    """Refuse a huge file. Ask before reading one, so that it costs no memory."""
    if size > MAX_BYTES:
        why = message("unreadable.too_many_bytes", size=round(size / 2**20), most=MAX_BYTES >> 20)
        raise UnreadableDocumentError("too_large", why)


def read_file(path: Path) -> bytes:
    require_size_within_limit(path.stat().st_size)
    return path.read_bytes()


def file_name(path: Path) -> str:
    """A name that can be stored, even if the file system's is not UTF-8."""
    return os.fsencode(path.name).decode(errors="replace")
