"""Which documents are files of one meet, and which of those are versions of one another."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from compuerta.names.folding import fold
from compuerta.platform.database import Connection
from compuerta.platform.store import ObjectStore
from compuerta.results.model.listings import Listing, listings_of, race_of
from compuerta.results.model.overlap import overlap
from compuerta.results.model.states import WAITING
from compuerta.results.store.documents import Document, list_documents, select_documents
from compuerta.results.store.loads import active_loads, latest_loads
from compuerta.results.store.readings import stored_report


def files_by_meet(documents: Sequence[Document]) -> list[list[Document]]:
    """Group the files that name one meet, on the same or consecutive days. Order is kept."""
    documents = list({document.id: document for document in documents}.values())
    groups: dict[object, list[list[int]]] = defaultdict(list)
    last_day: dict[object, date] = {}
    renamed = _corrected_names(documents)
    for position in sorted(range(len(documents)), key=lambda n: _days(documents[n])):
        document = documents[position]
        requested, (first, last) = document.requested_competition_id, _days(document)
        meet = requested or renamed.get(_name(document), _name(document))
        if meet not in last_day or (not requested and (first - last_day[meet]).days > 1):
            groups[meet].append([])
        groups[meet][-1].append(position)
        last_day[meet] = max(last, last_day.get(meet, last))
    in_order = sorted(sorted(group) for named in groups.values() for group in named)
    return [[documents[position] for position in group] for group in in_order]


def _corrected_names(documents: list[Document]) -> dict[str, str]:
    """A name that was corrected in one file stands for the others that print it."""
    names = defaultdict(set)
    for document in documents:
        if (printed := fold(document.printed_name or "")) not in ("", _name(document)):
            names[printed].add(_name(document))
    return {printed: min(corrected) for printed, corrected in names.items() if len(corrected) == 1}


def other_files_of(db: Connection, document: Document) -> list[Document]:
    """Its meet's other files: those that are loaded with it, and those that wait with it."""
    meets = [load.competition_id for load in latest_loads(db, document) if load.is_active]
    ids = [load.source_document_id for meet in meets for load in active_loads(db, meet)]
    waiting = files_by_meet([document, *list_documents(db, WAITING)])[0]
    found = {d.id: d for d in [*select_documents(db, "id = ANY(%s) ORDER BY id", ids), *waiting]}
    return [other for other in found.values() if other.id != document.id]


def _name(document: Document) -> str:
    """Files whose name is only in a logo go by their days, so that it is asked for once."""
    is_placed = document.competition_name or document.competition_start_date
    return fold(document.competition_name or "") if is_placed else document.sha256


def _days(document: Document) -> tuple[date, date]:
    start = document.competition_start_date or date.min
    return start, document.competition_end_date or start


def belongs_with(files: list[list[Listing]], listings: list[Listing]) -> bool:
    """It contradicts none of them, and is not merely another version of the races they hold."""
    overlaps = [overlap(earlier, listings) for earlier in files]
    known = {_race(listing) for found in overlaps for listing in found.known}
    is_new = any(_race(listing) not in known for listing in listings)
    return is_new and not any(found.contradicts for found in overlaps)


def _race(listing: Listing) -> object:
    event = listing.event
    return race_of(event), event.day, event.number, event.gender


def versions_among(store: ObjectStore, documents: list[Document]) -> dict[int, list[Document]]:
    """By the id of each file that cannot load with some others, those others."""
    versions: dict[int, list[Document]] = defaultdict(list)
    earlier: list[tuple[Document, list[Listing]]] = []
    for document in documents if len(documents) > 1 else []:
        listings = listings_of(stored_report(store, document.reading_key or ""))
        if earlier and not belongs_with([theirs for _, theirs in earlier], listings):
            for other in (other for other, theirs in earlier if overlap(theirs, listings).repeated):
                versions[document.id].append(other)
                versions[other.id].append(document)
        earlier.append((document, listings))
    return dict(versions)
