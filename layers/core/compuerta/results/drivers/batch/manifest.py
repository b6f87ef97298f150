"""The contract's manifest: one JSON object a line, each a PDF or a folder of parse output."""

import difflib
import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from compuerta.errors import CompuertaError, UsageError
from compuerta.names.folding import fold
from compuerta.platform.cells import integer
from compuerta.platform.spreadsheets import decode
from compuerta.results.model.scopes import scope_name

MAX_BYTES = 50_000_000
MAX_LINE_BYTES = 16_000
_OTHER_NAMES = {"pdf_path": "pdf"}
_BACKSLASH_HINT = "In a path, write / or \\\\ for each backslash"


@dataclass(frozen=True)
class Entry:
    """Paths are as written. With a `problem`, the line could not be used."""

    line: int = 0
    source_url: str | None = None
    pdf: str | None = None
    pdf_sha256: str | None = None  # if given, no other bytes will do
    out_dir: str | None = None
    input_dir: str | None = None
    competition_id: int | None = None
    competition_scope: str | None = None
    governing_body_code: str | None = None
    governing_body_name: str | None = None
    source_id: int | None = None
    default_source_id: int | None = None
    excel_name: str | None = None
    problem: str | None = None

    @property
    def name(self) -> str:
        return Path(self.pdf or self.input_dir or "").name or f"line {self.line}"

    def given(self) -> dict[str, Any]:
        """The manifest's fields that have a value."""
        return {k: v for k, v in asdict(self).items() if k in _READERS and v is not None}

    def over(self, defaults: "Entry") -> "Entry":
        inherited = defaults.given()
        if self.governing_body_code not in (None, defaults.governing_body_code):
            inherited.pop("governing_body_name", None)  # it is another body's name
        return replace(self, **inherited | self.given())

    def refused(self, why: object) -> "Entry":
        return replace(self, problem=f"Line {self.line}: {str(why).rstrip('.')}.")


def require_manifest_size(size: int) -> None:
    if size > MAX_BYTES:
        raise CompuertaError(f"The manifest is larger than {MAX_BYTES // 10**6} MB. Split it.")


def read_manifest(content: bytes) -> list[Entry]:
    if b"\0" in content:
        decode(content, "The manifest")  # raises: UTF-16 is no single line's fault
    entries = []
    for number, line in enumerate(content.splitlines(), start=1):
        try:
            if (fields := _fields_of(line)) is not None:
                entries.append(entry_from(fields, number))
        except (ValueError, UsageError) as error:
            entries.append(Entry(number).refused(error))
    return entries


def manifest_bytes(entries: Iterable[Entry]) -> bytes:
    return "".join(f"{json.dumps(e.given(), ensure_ascii=False)}\n" for e in entries).encode()


def without_clashes(
    entries: Iterable[Entry], root: Path, use: Callable[[Entry], tuple[str | None, str | None]]
) -> Iterator[Entry]:
    """Refuse an entry whose path an earlier one fills otherwise. `use` gives (path, filling)."""
    first: dict[str, tuple[int, str | None]] = {}
    for entry in entries:
        path, filling = use(entry)
        if path and not entry.problem:
            line, earlier = first.setdefault(os.path.normpath(root / path), (entry.line, filling))
            if earlier != filling:
                entry = entry.refused(f"line {line} uses {path} for another document")
        yield entry


def _fields_of(line: bytes) -> dict[str, Any] | None:
    try:
        text = line.decode("utf-8-sig").strip()
    except UnicodeDecodeError:
        raise ValueError("it is not UTF-8. Save the manifest as UTF-8") from None
    if not text or text.startswith("#"):
        return None
    if len(line) > MAX_LINE_BYTES:
        raise ValueError(f"it is longer than {MAX_LINE_BYTES:,} bytes. Write one object a line")
    if not (text.startswith("{") and text.endswith("}")):
        raise ValueError("write one whole {...} a line, with no commas between or [ ] around them")
    try:
        return dict(json.loads(text, object_pairs_hook=_by_plain_name))
    except json.JSONDecodeError as error:
        hint = f". {_BACKSLASH_HINT}" if "escape" in error.msg else ""
        raise ValueError(f"it is not JSON (column {error.colno}: {error.msg}){hint}") from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def _by_plain_name(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for written, value in pairs:
        name = fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", written)).replace(" ", "_")
        name = _OTHER_NAMES.get(name, name)
        if value is not None and fields.setdefault(name, value) != value and name in _READERS:
            raise ValueError(f"it gives {name} twice")
    return fields


def entry_from(fields: Mapping[str, Any], line: int = 0) -> Entry:
    """Other fields are people's own notes, unless they look like a slip for one of ours."""
    values = {}
    for name, value in fields.items():
        if name in _READERS:
            values[name] = _value(name, value)
        elif meant := difflib.get_close_matches(name, _READERS, n=1, cutoff=0.9):
            raise ValueError(f"there is no field {name}. Write {meant[0]}")
    entry = Entry(line, **values)
    if bool(entry.pdf) == bool(entry.input_dir):
        raise ValueError("give either pdf with out_dir, or input_dir")
    return entry


def _value(name: str, value: object) -> Any:
    if value is None or not (text := str(value).strip()):
        return None
    if isinstance(value, bool | list | dict):
        raise ValueError(f"{name} must be {'a number' if name.endswith('_id') else 'text'}")
    if re.search("[\0-\x1f\ud800-\udfff]", text):
        raise ValueError(f"{name} holds a control character. {_BACKSLASH_HINT}")
    try:
        return _READERS[name](text)
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None


def _path(text: str) -> str:
    return text.replace("\\", "/")


def workbook_name(text: str) -> str:
    if re.search(r"[/\\]", text):
        raise ValueError("give a file's name, without a folder")
    return text if text.lower().endswith(".xlsx") else f"{text}.xlsx"


_READERS: dict[str, Callable[[str], Any]] = {
    "source_url": str,
    "pdf": _path,
    "pdf_sha256": str.lower,
    "out_dir": _path,
    "input_dir": _path,
    "competition_id": integer,
    "competition_scope": scope_name,
    "governing_body_code": str,
    "governing_body_name": str,
    "source_id": integer,
    "default_source_id": integer,
    "excel_name": workbook_name,
}
