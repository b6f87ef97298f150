"""A person as a document prints them."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from compuerta.names.folding import fold
from compuerta.names.parts import name_parts
from compuerta.names.phonetics import sound
from compuerta.results.model.report import Athlete, Leg, Report, Swim


class Identity(NamedTuple):
    full_name: str
    gender: str | None
    birth_year: int | None
    club: str
    namesake: int = 0

    @property
    def key(self) -> str:
        """Equal for spellings that differ only in accents, case and punctuation."""
        parts = (fold(self.full_name), self.gender, self.birth_year, fold(self.club), self.namesake)
        return "|".join(str(part or "") for part in parts)

    @property
    def sound_key(self) -> str:
        """Shared by every spelling that could be suggested as the same person."""
        return _sound_key(self.full_name)

    def columns(self) -> tuple[object, ...]:
        """`core.identity`, from identity_key to order_key."""
        return (
            self.key, fold(self.full_name), self.sound_key, self.gender, self.birth_year,
            fold(self.club) or None, self.namesake, order_key(self.full_name),
        )  # fmt: skip


@lru_cache(maxsize=65_536)
def _sound_key(full_name: str) -> str:
    surnames, given = split_name(full_name)
    return f"{sound(''.join(surnames[:1]))[:4]} {sound(''.join(given[:1]))[:2]}"


@lru_cache(maxsize=65_536)
def order_key(full_name: str) -> str:
    """Equal for `Soto Ríos, Ana` and `Ana Soto Ríos`, but not for her cousin `Ríos Soto, Ana`."""
    words = fold(full_name).split()
    return min((" ".join(words[n:] + words[:n]) for n in range(len(words))), default="")


def split_name(full_name: str) -> tuple[list[str], list[str]]:
    """Folded surnames and given names. Without a comma, the first word is the given name."""
    surnames, comma, given = full_name.partition(",")
    if not comma:
        given, _, surnames = full_name.partition(" ")
    significant = set(name_parts(full_name))
    return (
        [word for word in fold(surnames).split() if word in significant],
        [word for word in fold(given).split() if word in significant],
    )


def identities_in(report: Report) -> Iterator[tuple[Swim | Leg | Athlete, str, Identity]]:
    """Each row that names a person, its event, and who it is. Two entries in a race are two."""
    entries: Counter[tuple[str, str]] = Counter()
    for swim in report.swims:
        for leg in swim.legs:
            yield leg, swim.event_name, identity_of(leg, swim.club)
        if not swim.is_relay:
            identity = identity_of(swim, swim.club)
            entry = (swim.event_name, identity.key)
            yield swim, swim.event_name, identity._replace(namesake=entries[entry])
            entries[entry] += 1
    for athlete in report.athletes_without_swims:
        yield athlete, "", identity_of(athlete, athlete.club)


def identity_of(person: Swim | Leg | Athlete, club: str) -> Identity:
    return Identity(person.name, person.gender or None, person.birth_year, club)
