"""The old clubs and athletes, which keep their ids. Pure."""

from collections.abc import Mapping
from itertools import chain, count
from typing import NamedTuple

from compuerta.messages import message
from compuerta.names.folding import fold
from compuerta.results.catalog.athletes.adopted import AdoptedAthlete
from compuerta.results.catalog.clubs.adopted import AdoptedClub
from compuerta.results.drivers.adoption import values
from compuerta.results.drivers.adoption.ledger import Ledger
from compuerta.results.drivers.adoption.tables import (
    TABLES,
    OldAthlete,
    OldClub,
    OldRelay,
    OldResult,
)
from compuerta.results.gates.schema import MAX_NAME_LENGTH

_ROOM_TO_TELL_APART = 40


class Register(NamedTuple):
    clubs: dict[int, AdoptedClub]
    athletes: dict[int, AdoptedAthlete]

    def club_of(self, row: OldAthlete | OldResult | OldRelay, ledger: Ledger) -> str:
        if row.club_id in self.clubs:
            return self.clubs[row.club_id].name
        if row.club_id is not None:
            ledger.emptied(TABLES[type(row)], row.id, "club_id", row.club_id)
        return ""


def register_of(
    clubs: list[OldClub], athletes: list[OldAthlete], holders: Mapping[str, int], ledger: Ledger
) -> Register:
    """`holders` has the id of the club that an earlier run gave each folded name to."""
    register, taken = Register({}, {}), dict(holders)
    for club in clubs:
        register.clubs[club.id] = _club(club, taken, ledger)
        ledger.take(club)
    for old in athletes:
        register.athletes[old.id] = AdoptedAthlete(
            old.id,
            values.name(ledger, old, old.full_name, f"Sin nombre, {old.id}"),
            values.spelled(ledger, old, "gender", values.gender) or None,
            values.within(ledger, old, "birth_year", old.birth_year, values.YEARS),
            old.nationality or None,
            register.club_of(old, ledger),
        )
        ledger.take(old)
    return register


def _club(old: OldClub, holders: dict[str, int], ledger: Ledger) -> AdoptedClub:
    """Here a club is known by its name, so the later of two namesakes needs another."""
    plain = values.name(ledger, old, old.name, f"Club {old.id}")
    start = plain[: MAX_NAME_LENGTH - _ROOM_TO_TELL_APART - 3]
    telling = chain(filter(None, [old.city, old.country_code]), map(str, count(old.id)))
    names = chain([plain], (f"{start} ({mark[:_ROOM_TO_TELL_APART]})" for mark in telling))
    name = next(name for name in names if holders.setdefault(fold(name), old.id) == old.id)
    if name != plain:
        ledger.note(old, message("adopted.namesake_club", other=holders[fold(plain)], now=name))
    return AdoptedClub(
        old.id, name, old.short_name or None, old.city or None, old.region or None,
        old.country_code.upper() or None, old.association_name or None, old.is_local,
    )  # fmt: skip
