"""A reviewer uploads a list, sees how it will be read, and confirms."""

import re
from collections import Counter
from datetime import UTC, datetime
from email import policy
from email.parser import BytesParser
from urllib.parse import urlencode

from compuerta.errors import UsageError
from compuerta.messages import message
from compuerta.names.folding import fold
from compuerta.persons.contacts import without_contacts
from compuerta.persons.feeds.reading import BadRowError, RowReader
from compuerta.persons.feeds.sources import check_source_id
from compuerta.persons.lists.columns import Column
from compuerta.persons.lists.files import NoNamesError
from compuerta.persons.lists.habits import DATE_ORDERS, STATUSES, Habits, read_mappings
from compuerta.persons.lists.headers import IGNORED
from compuerta.persons.locality import time_zone
from compuerta.persons.records import age_text
from compuerta.persons.registry import importing
from compuerta.persons.registry.holding import meanings
from compuerta.persons.registry.importing import File, Imported
from compuerta.persons.registry.likeness import digest
from compuerta.persons.registry.lookup import Json
from compuerta.persons.registry.reconciling import reconcile
from compuerta.persons.registry.verdicts import ConflictError
from compuerta.web.access import Access
from compuerta.web.pages import Pages
from compuerta.web.persons.reviewing.conflicts import refusing_stale_pages
from compuerta.web.problems import existing
from compuerta.web.replies import Reply, address, redirect
from compuerta.web.request import Fields, Request

MAX_UPLOAD_BYTES = 4_000_000  # Lambda takes 6 MB, and base64 makes a file a third larger
MAX_UPLOAD_ROWS = 20_000  # as many as can be stored and matched within a page's time
_SHOWN = 200
_OFFERED = (
    *(IGNORED, "full_name", "given_name", "family_name", "alternate_names", "age", "date_of_birth"),
    *("sex", "status", "last_known_location", "source_date", "description", "localizado_nota"),
    *("photo_url", "source_url", "author_name", "contacto", "identity_number", "person_record_id"),
)

pages = Pages()


@pages.get("/revision/cargar", Access.REVIEWER)
def choose(request: Request) -> Reply:
    return request.render("upload.html", sources=importing.source_names(request.db).values())


@pages.post("/revision/cargar")
def upload(request: Request) -> Reply:
    parts = _parts(request)
    file = parts.get("file", File("", b""))
    if len(file.content) > MAX_UPLOAD_BYTES:
        raise UsageError(message("list.upload_too_large"))
    source = parts.get("source", File("", b"")).content.decode(errors="replace")
    token = importing.keep_upload(request.db, file)
    return redirect(address("/revision/lista", upload=token, source=source))


@pages.get("/revision/lista", Access.REVIEWER)
def show_reading(request: Request) -> Reply:
    query = request.query
    file = existing(importing.find_upload(request.db, query["upload"]))
    source, told = _source_id(request, query["source"]), _told(query)
    values: Json = {
        "file_name": file.name,
        "told": told,
        "shown": _habits_digest(request, source, told),
        "offered": _OFFERED,
        "orders": DATE_ORDERS,
        "defaults": STATUSES,
    }
    try:
        imported = importing.import_file(
            request.db, source, file, told, dry_run=True, most_rows=MAX_UPLOAD_ROWS
        )
    except NoNamesError as error:
        columns = [Column(header, IGNORED) for header in error.headers if header]
        return request.render("reading.html", columns=columns, imported=None, **values)
    people = _people(request, source, imported)
    return request.render(
        "reading.html",
        columns=imported.reading.columns,
        imported=imported,
        people=people[:_SHOWN],
        unshown=len(people[_SHOWN:]),
        statuses=Counter(person["status"] or "unknown" for person in people),
        **values,
    )


@pages.post("/revision/lista")
@refusing_stale_pages
def confirm(request: Request) -> Reply:
    form = request.form
    source, told = _source_id(request, form["source"]), _told(form)
    if form["shown"] != _habits_digest(request, source, told):
        query = urlencode(
            {name: form.all(name) for name in ("upload", "source", "map", "dates", "status")}, True
        )
        return redirect(f"/revision/lista?{query}&done=changed")
    with request.db.transaction():
        if (file := importing.take_upload(request.db, form["upload"])) is None:
            raise ConflictError("That list is imported already, or was uploaded over an hour ago.")
        importing.import_file(request.db, source, file, told, most_rows=MAX_UPLOAD_ROWS)
        importing.name_source(request.db, source, without_contacts(form["source"][:64], ""))
        reconcile(request.db, refit="if quick")
    return redirect(address("/revision", done="imported"))


def _parts(request: Request) -> dict[str, File]:
    """A multipart form's fields, by name."""
    head = f"Content-Type: {request.header('content-type')}\r\n\r\n".encode()
    message = BytesParser(policy=policy.HTTP).parsebytes(head + request.body)
    parts = {}
    for part in message.iter_parts():
        content = part.get_payload(decode=True)
        name = "".join(filter(str.isprintable, part.get_filename("")))[-150:]
        field = str(part.get_param("name", header="content-disposition"))
        parts[field] = File(name, content if isinstance(content, bytes) else b"")
    return parts


def _source_id(request: Request, typed: str) -> str:
    """`Hospital Pérez Carreño` is hospital-perez-carreno, however it is typed the next time."""
    sources = importing.source_names(request.db).items()
    known = {fold(text): source_id for source_id, name in sources for text in (source_id, name)}
    words = fold(without_contacts(typed, ""))
    return known.get(words) or check_source_id(re.sub("[^a-z0-9]+", "-", words)[:64])


def _told(fields: Fields) -> Habits:
    """A column that was left as it was read has no mapping."""
    order = fields["dates"] if fields["dates"] in DATE_ORDERS else None
    status = fields["status"] if fields["status"] in STATUSES else None
    return Habits(read_mappings(filter(None, fields.all("map"))), order, status)


def _habits_digest(request: Request, source: str, told: Habits) -> str:
    """Tells whether a list is about to be read as it was shown."""
    habits = importing.habits_of(request.db, source).overridden_by(told)
    return digest(f"{sorted(habits.columns.items())} {habits.date_order} {habits.status}")


def _people(request: Request, source: str, imported: Imported) -> list[Json]:
    """Each row as it would be published."""
    reader = RowReader(datetime.now(UTC), meanings(request.db, source))
    people = []
    for row in (row for row in imported.reading.rows if not row.is_note):
        try:
            record = reader.read(row)
        except BadRowError:
            continue
        dated = record.source_date
        if dated and not record.date_only:
            dated = dated.astimezone(time_zone())
        age = age_text(record.age_low, record.age_high)
        people.append(record._asdict() | {"age": age, "day": dated})
    return people
