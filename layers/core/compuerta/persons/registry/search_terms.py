"""The words by which a person is found: names by sound, and places marked with `@`."""

from collections.abc import Iterable
from functools import lru_cache

from compuerta.names.folding import fold
from compuerta.names.nicknames import nicknames_in
from compuerta.names.phonetics import sound
from compuerta.persons.places import locate
from compuerta.persons.records import Record

PLACE_MARK = "@"
_LETTERS = "abCdefgijklmnoprstuwxy"  # those that `sound` leaves
_SHORTEST_WITH_SLIP, _LONGEST_WITH_SLIP = 4, 20


def indexed_words(records: Iterable[Record]) -> str:
    """A tsvector, as text."""
    names, places = "", set()
    for record in records:
        names += f" {record.full_name} {record.family_name or ''} {record.alternate_names or ''}"
        if record.description or record.remark:
            names += " " + nicknames_in(f"{record.description or ''}. {record.remark or ''}")
        if record.last_known_location:
            places.add(_place_words(record.last_known_location))
    return " ".join({*map(sound, set(names.split())), *places})


@lru_cache(maxsize=16_384)
def _place_words(text: str) -> str:
    """With the places that contain it, so that a search in Caracas finds Altamira."""
    return " ".join({PLACE_MARK + sound(word) for word in fold(f"{text} {locate(text)}").split()})


def slips(heard: str) -> set[str]:
    """Every word that is one slip of the hand from this one, and itself."""
    found = {heard}
    if _SHORTEST_WITH_SLIP <= len(heard) <= _LONGEST_WITH_SLIP:
        for cut in range(len(heard) + 1):
            before, after = heard[:cut], heard[cut:]
            found.add(before + after[1:])
            found.add(before + after[1:2] + after[:1] + after[2:])
            found.update(before + letter + after[skip:] for letter in _LETTERS for skip in (0, 1))
    return found
