"""The files in a zip, within limits."""

import io
import zipfile
import zlib
from collections.abc import Iterator

from compuerta.errors import UnreadableDocumentError
from compuerta.messages import message
from compuerta.pdf.intake import MAX_BYTES
from compuerta.results.formats.refusals import damaged, too_large

MAX_MEMBERS = 200
_ENCRYPTED = 1  # a bit of a member's flags
# The other methods are inflated whole, whatever size the zip declares.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def members(content: bytes) -> list[tuple[str, bytes]]:
    """Each file's name and bytes. A zip inside is opened too, since a `.lxf` is one."""
    found: list[tuple[str, bytes]] = []
    for name, member in _members(content, MAX_BYTES):
        if member.startswith(b"PK\3\4"):
            found += _members(member, MAX_BYTES - sum(len(data) for _, data in found))
        else:
            found.append((name, member))
    return found


def _members(content: bytes, most_bytes: int) -> Iterator[tuple[str, bytes]]:
    # Counted before the zip is opened, which takes time for each.
    if content.count(b"PK\1\2") > MAX_MEMBERS:
        raise too_large("too_many_members", most=MAX_MEMBERS)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            listed = archive.infolist()
            if sum(member.file_size for member in listed) > most_bytes:
                raise too_large("too_large_unzipped", most=MAX_BYTES >> 20)
            if any(member.flag_bits & _ENCRYPTED for member in listed):
                why = message("unreadable.zip_password")
                raise UnreadableDocumentError("password_protected", why)
            for member in listed:
                if member.compress_type not in _METHODS:
                    raise damaged("zip_method")
                with archive.open(member) as file:
                    yield member.filename, file.read(member.file_size + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError) as error:
        raise damaged("bad_zip") from error
