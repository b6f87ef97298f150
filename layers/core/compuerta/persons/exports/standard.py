"""PFIF 1.4, which Google Person Finder reads."""

from compuerta.persons.exports.xml import element
from compuerta.persons.ids import note_id
from compuerta.persons.records import STATUS_IN_SPANISH
from compuerta.persons.registry.lookup import Json

NAMESPACE = "http://zesty.ca/pfif/1.4"

_STATUS = {
    "unknown": "information_sought",
    "missing": "believed_missing",
    "injured": "believed_alive",
    "found": "believed_alive",
    "deceased": "believed_dead",
}
_AUTHOR = "Compuerta"


def person_xml(person: Json, domain: str) -> str:
    notes = [_note_xml(note, domain) for note in (*person["notes"], _status_note(person))]
    fields = [
        ("person_record_id", f"{domain}/{person['person_record_id']}"),
        ("entry_date", person["updated_at"]),
        ("expiry_date", person["expiry_date"]),
        ("author_name", person["author_name"]),
        ("source_date", person["updated_at"]),  # readers take a change only with a later date
        ("source_name", person["source_name"]),
        ("source_url", person["source_url"]),
        ("full_name", person["full_name"]),
        ("given_name", person["given_name"]),
        ("family_name", person["family_name"]),
        ("description", person["description"]),
        ("sex", person["sex"]),
        ("age", person["age_range"] or person["age"]),
        ("photo_url", person["photo_url"]),
    ]
    return element("person", fields, "".join(notes))


def placeholder_xml(gone: Json, domain: str) -> str:
    """Tells readers to drop a person who was erased, or merged into another."""
    dates = [(field, gone["retired_at"]) for field in ("entry_date", "expiry_date", "source_date")]
    name = f"{domain}/{gone['person_record_id']}"
    return element("person", [("person_record_id", name), *dates, ("full_name", "")])


def _status_note(person: Json) -> Json:
    """Readers go by the latest note, and never update one: so this is last, and new each time."""
    name = person["person_record_id"]
    dated = max(person["updated_at"], person["source_date"])
    return {
        "note_record_id": note_id(name, person["status"], dated),
        "person_record_id": name,
        "author_name": _AUTHOR,
        "source_date": dated,
        "status": person["status"],
        "last_known_location": person["last_known_location"],
        "text": f"Estado consolidado: {STATUS_IN_SPANISH[person['status']]}.",
        "unconfirmed": False,
    }


def _note_xml(note: Json, domain: str) -> str:
    fields = [
        ("note_record_id", f"{domain}/{note['note_record_id']}"),
        ("person_record_id", f"{domain}/{note['person_record_id']}"),
        ("author_name", note["author_name"] or _AUTHOR),
        ("source_date", note["source_date"]),
        ("status", None if note["unconfirmed"] else _STATUS.get(note["status"])),
        ("last_known_location", note["last_known_location"]),
        ("text", note["text"]),
    ]
    return element("note", fields)
