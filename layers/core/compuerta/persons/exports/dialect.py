"""The contract's "PFIF 1.5": all the persons, then all the notes."""

from compuerta.persons.exports.xml import element
from compuerta.persons.registry.lookup import Json

NAMESPACE = "http://zesty.ca/pfif/1.5"

_PERSON = (
    "person_record_id",
    "full_name",
    "given_name",
    "family_name",
    "age",
    "last_known_location",
    "description",
    "photo_url",
    "entry_date",
    "author_name",
    "status",
    "source_date",
    "source_name",
    "source_url",
)
_NOTE = (
    "note_record_id",
    "person_record_id",
    "text",
    "author_name",
    "status",
    "source_date",
    "source_name",
    "source_url",
)


def person_xml(person: Json) -> str:
    return element("person", [(field, person[field]) for field in _PERSON])


def notes_xml(person: Json) -> str:
    return "".join(
        element("note", [(field, note[field]) for field in _NOTE]) for note in person["notes"]
    )
