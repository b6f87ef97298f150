"""XML and JSON as rows of named fields, not yet checked."""

import json
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from compuerta.errors import CompuertaError
from compuerta.memory import without_garbage_collection
from compuerta.persons.feeds.vocabulary import field_name

Fields = dict[str, Any]

CELLS = "cells_as_typed"  # the field in which a row of a list keeps them all
_WRAPPERS = (
    "data",
    "results",
    "items",
    "records",
    "rows",
    "persons",
    "people",
    "personas",
    "datos",
)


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
            rows += rows_of(f"line {element.sourceline}", _xml_fields(element), is_note)
    return Page(rows, size)


@without_garbage_collection()
def read_json(content: bytes) -> Page:
    try:
        items = unwrapped(json.loads(content))
    except (ValueError, RecursionError) as error:
        raise FormatError(f"not valid JSON: {error}") from None
    if not isinstance(items, list):
        raise FormatError("the JSON must be an array of records")
    return Page(rows_of_records(items), len(items))


def unwrapped(document: Any) -> Any:
    """The array in `{"data": [...]}`; anything else as it is."""
    if isinstance(document, dict):
        for key in _WRAPPERS:
            if isinstance(inner := unwrapped(document.get(key)), list):
                return inner
    return document


def rows_of_records(items: list[Any]) -> list[Row]:
    return [
        row for number, item in enumerate(items, 1) for row in rows_of(f"record {number}", item)
    ]


def rows_of(where: str, item: Any, is_note: bool = False) -> Iterator[Row]:
    if not isinstance(item, dict):
        yield Row(where, is_note, {"not_a_record": item})
        return
    fields = named(item)
    notes = fields.pop("notes") if isinstance(fields.get("notes"), list) else []
    has_note = is_note or "note_record_id" in fields
    # Person Finder's spreadsheets put a person and a note on one line.
    if not has_note or (not is_note and fields.keys() & {"full_name", "given_name"}):
        yield Row(where, False, fields)
    if has_note:
        yield Row(where, True, fields)
    for note in [] if is_note else notes:
        about = {"person_record_id": fields.get("person_record_id")}
        yield from rows_of(where, note | about if isinstance(note, dict) else note, is_note=True)


def named(item: Fields) -> Fields:
    """By our names. Beside `status`, a column `estado` is something else, and keeps its own."""
    if _are_our_names(tuple(item)) and all(item.values()):
        return dict(item)
    fields: Fields = {}
    for label, value in item.items():
        if value != "" and value is not None:
            name = field_name(label)
            fields[label if name != label and (name in item or name in fields) else name] = value
    return fields


@lru_cache(maxsize=1024)
def _are_our_names(labels: tuple[str, ...]) -> bool:
    return all(field_name(label) == label for label in labels)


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
