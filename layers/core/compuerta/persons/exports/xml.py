"""PFIF's XML is flat, and characters that XML forbids are dropped when a record is read."""

from collections.abc import Iterable
from html import escape

END = b"</pfif:pfif>\n"


def start(namespace: str) -> bytes:
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<pfif:pfif xmlns:pfif="{namespace}">\n'.encode()
    )


def element(name: str, fields: Iterable[tuple[str, object]], inner: str = "") -> str:
    """A field whose value is None is left out."""
    lines = "".join(
        [
            f"  <pfif:{field}>{escape(str(value), quote=False)}</pfif:{field}>\n"
            for field, value in fields
            if value is not None
        ]
    )
    return f"<pfif:{name}>\n{lines}{inner}</pfif:{name}>\n"
