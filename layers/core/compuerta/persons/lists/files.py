"""A file to import: what a feed would send, or a spreadsheet's CSV."""

from collections import Counter
from contextlib import suppress
from hashlib import sha256
from pathlib import PurePath

from compuerta.names.folding import fold
from compuerta.persons.contacts import contact_key
from compuerta.persons.feeds.formats import (
    Fields,
    FormatError,
    Row,
    named,
    read_json,
    read_xml,
    rows_of,
)
from compuerta.persons.feeds.vocabulary import NAME_COLUMNS, field_name
from compuerta.platform import spreadsheets

_NAME = ("full_name", "given_name", "family_name")
_IDENTITY = (*_NAME, "last_known_location", "description")


def read_file(content: bytes, name: str) -> list[Row]:
    try:
        if not content.strip():
            raise FormatError("it is empty")
        match PurePath(name).suffix.lower():
            case ".xml":
                return read_xml(content).rows
            case ".json":
                return read_json(content).rows
            case ".csv" | ".tsv" | ".txt":
                return _read_sheet(content, name)
        raise FormatError("the name must end in .xml, .json or .csv")
    except FormatError as error:
        raise FormatError(f"{name}: {error}") from None


def _read_sheet(content: bytes, name: str) -> list[Row]:
    rows: list[Row] = []
    seen: Counter[str] = Counter()
    for line in _lines(content, name):
        fields = named(_trusted(line.cells))
        for field in fields.keys() & _NAME:
            fields[field] = " ".join(fields[field].split())  # a cell may wrap
        written = " ".join(fields.get(field, "") for field in _NAME)
        is_header = all(field_name(c) == field_name(label) for label, c in line.cells.items())
        if is_header or fold(written) in {"total", "totales"}:
            continue
        if "person_record_id" not in fields:
            identity = _identity(fields)
            seen[identity] += 1  # two rows that say the same may still be two people
            fields["person_record_id"] = f"fila-{identity}-{seen[identity]}"
        rows += rows_of(f"line {line.line}", fields)
    return rows


def _lines(content: bytes, name: str) -> list[spreadsheets.Row]:
    for column in NAME_COLUMNS:
        with suppress(spreadsheets.MissingColumnError):
            return spreadsheets.read_csv(content, name, [column], keep_surplus=True)
    raise FormatError("no column of names. Head one with full_name or Nombre")


def _trusted(cells: dict[str, str]) -> Fields:
    """In a row with a stray separator, what follows the name may be under the wrong heading."""
    if "_surplus" not in cells:
        return dict(cells)
    items = list(cells.items())
    end = 1 + max(n for n, (label, _) in enumerate(items) if field_name(label) in _NAME)
    return {**dict(items[:end]), "misaligned": [cell for _, cell in items[end:]]}


def _identity(fields: Fields) -> str:
    """From what lasts, so that a row keeps its id when its news changes or it is saved again."""
    lasting = [fold(fields.get(field, "")) for field in _IDENTITY]
    age = fold(fields.get("age", "")).partition(" ")[0]
    phone = contact_key(fold(fields.get("contacto", "")))
    return sha256(f"{lasting}{age}{phone}".encode()).hexdigest()[:12]
