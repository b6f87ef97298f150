"""XML, JSON and CSV as rows of named fields, not yet checked."""

import json
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from typing import Any, NamedTuple

from compuerta.errors import CompuertaError
from compuerta.persons.feeds.vocabulary import NAME_COLUMNS, field_name
from compuerta.platform.spreadsheets import MissingColumnError, read_csv

Fields = dict[str, Any]

_NEWS = {"status", "source_date", "localizado_nota", "localizado_por"}


class FormatError(CompuertaError):
    """The whole page or file is unusable."""


class Row(NamedTuple):
    where: str  # for messages: `line 7`
    is_note: bool
    fields: Fields


class Page(NamedTuple):
    rows: list[Row]
    size: int  # as the source counts: bad rows count, notes within a person do not


def read_xml(content: bytes) -> Page:
    from lxml import etree  # most commands read no XML

    if not content.strip():
        return Page([], 0)
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(content.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        raise FormatError(f"not well-formed XML: {error.msg}") from None
    if root.getroottree().docinfo.doctype:
        raise FormatError("XML with a DOCTYPE or entities is refused")
    if (name := _local_name(root)) not in {"pfif", "feed", "rss"}:
        raise FormatError(f"the XML's root is <{name}>, not <pfif:pfif>")
    rows: list[Row] = []
    size = 0
    for element in root.iter("{*}person", "{*}note"):
        if next(element.iterancestors("{*}person"), None) is None:
            size += 1
            is_note = _local_name(element) == "note"
            rows += _rows(f"line {element.sourceline}", _xml_fields(element), is_note)
    return Page(rows, size)


def read_json(content: bytes) -> Page:
    try:
        items = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise FormatError(f"not valid JSON: {error}") from None
    if not isinstance(items, list):
        raise FormatError("the JSON must be an array of records")
    rows = [row for number, item in enumerate(items, 1) for row in _rows(f"record {number}", item)]
    return Page(rows, len(items))


def read_spreadsheet(content: bytes, name: str) -> Page:
    for column in NAME_COLUMNS:
        with suppress(MissingColumnError):
            lines = read_csv(content, name, [column])
            break
    else:
        raise FormatError("no column of names. Head one with full_name or Nombre")
    rows = [
        row
        for line in lines
        if not all(field_name(cell) == field_name(label) for label, cell in line.cells.items())
        for row in _rows(f"line {line.line}", _with_id(line.cells))
    ]
    return Page(rows, len(lines))


def read_file(content: bytes, name: str) -> Page:
    try:
        if name.lower().endswith(".xml"):
            return read_xml(content)
        if name.lower().endswith(".json"):
            return read_json(content)
        if name.lower().endswith((".csv", ".tsv", ".txt")):
            return read_spreadsheet(content, name)
        raise FormatError("the name must end in .xml, .json or .csv")
    except FormatError as error:
        raise FormatError(f"{name}: {error}") from None


def _rows(where: str, item: Any, is_note: bool = False) -> Iterator[Row]:
    if not isinstance(item, dict):
        yield Row(where, is_note, {"not_a_record": item})
        return
    fields = _named(item)
    notes = fields.pop("notes") if isinstance(fields.get("notes"), list) else []
    has_note = is_note or "note_record_id" in fields
    # Person Finder's spreadsheets put a person and a note on one line.
    if not has_note or (not is_note and fields.keys() & {"full_name", "given_name"}):
        yield Row(where, False, fields)
    if has_note:
        yield Row(where, True, fields)
    for note in [] if is_note else notes:
        about = {"person_record_id": fields.get("person_record_id")}
        yield from _rows(where, note | about if isinstance(note, dict) else note, is_note=True)


def _named(item: Fields) -> Fields:
    """By our names. Beside `status`, a column `estado` is something else, and keeps its own."""
    fields: Fields = {}
    for label, value in item.items():
        if value != "" and value is not None:
            name = field_name(label)
            fields[label if name != label and (name in item or name in fields) else name] = value
    return fields


def _xml_fields(element: Any) -> Fields:
    fields: Fields = {"notes": []}
    for child in element:
        if (name := _local_name(child)) == "note":
            fields["notes"].append(_xml_fields(child))
        else:
            fields[name] = "".join(child.itertext()).strip()
    return fields


def _local_name(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


def _with_id(cells: dict[str, str]) -> Fields:
    """A sheet without ids gets them from what a row says, bar the news, which may change."""
    fields = _named(cells)
    if "person_record_id" not in fields:
        lasting = sorted(item for item in fields.items() if item[0] not in _NEWS)
        fields["person_record_id"] = "fila-" + sha256(repr(lasting).encode()).hexdigest()[:16]
    return fields
