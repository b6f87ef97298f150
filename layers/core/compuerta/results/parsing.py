"""A PDF, read into a report that names its source."""

import hashlib
import os
from pathlib import Path

from compuerta.errors import UnreadableDocumentError
from compuerta.pdf.intake import MAX_BYTES
from compuerta.results.model import Report
from compuerta.results.readers import read_results


def parse_pdf(pdf: bytes, name: str) -> Report:
    report = read_results(pdf)
    report.pdf_name, report.pdf_sha256 = name, hashlib.sha256(pdf).hexdigest()
    return report


def require_size_within_limit(size: int) -> None:
    """Asked before a file is read, so that a huge one costs no memory."""
    if size > MAX_BYTES:
        raise UnreadableDocumentError(
            "too_large",
            f"The file is {size / 2**20:,.0f} MB and the limit is {MAX_BYTES >> 20} MB. "
            "Split it by session.",
        )


def read_pdf_file(path: Path) -> bytes:
    require_size_within_limit(path.stat().st_size)
    return path.read_bytes()


def file_name(path: Path) -> str:
    """A name that can be stored, even if the file system's is not UTF-8."""
    return os.fsencode(path.name).decode(errors="replace")
