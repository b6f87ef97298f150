"""Clubs that were adopted. Each keeps its id and its name, whatever becomes of its meets."""

from collections.abc import Collection
from typing import NamedTuple

from compuerta.names.folding import fold
from compuerta.platform.database import Connection
from compuerta.results.catalog.clubs.aliases import Alias
from compuerta.results.catalog.clubs.likeness import is_code
from compuerta.results.catalog.clubs.registry import add_aliases, stored_final_names
from compuerta.results.catalog.clubs.resolve import save_clubs


class AdoptedClub(NamedTuple):
    id: int
    name: str
    short_name: str | None
    city: str | None
    region: str | None
    country_code: str | None
    association_name: str | None
    is_local: bool | None


_COLUMNS = ", ".join(AdoptedClub._fields[1:])
_ADD = f"""
INSERT INTO core.club_spelling (name_key, adopted_as, {_COLUMNS})
VALUES (%s{", %s" * len(AdoptedClub._fields)})
"""
_RENAME = """
UPDATE core.club SET name_key = %(key)s WHERE id = %(id)s
    AND NOT EXISTS (SELECT FROM core.club WHERE name_key = %(key)s)
"""


def adopted_clubs(db: Connection) -> dict[int, AdoptedClub]:
    query = f"SELECT adopted_as, {_COLUMNS} FROM core.club_spelling WHERE adopted_as IS NOT NULL"
    return {row[0]: AdoptedClub(*row) for row in db.execute(query)}


def save_adopted_clubs(db: Connection, clubs: Collection[AdoptedClub], by: str) -> None:
    """Add the new and update the changed. Call with `core` locked."""
    stored, final, aliases = adopted_clubs(db), stored_final_names(db), []
    changed = [club for club in clubs if club != stored.get(club.id)]
    for club in changed:
        key = fold(club.name)
        db.execute("DELETE FROM core.club_spelling WHERE adopted_as = %s", [club.id])
        db.execute(
            "DELETE FROM compuerta.former_club WHERE id = %s OR name_key = %s", [club.id, key]
        )
        db.execute(_ADD, [key, *club])
        db.execute("INSERT INTO compuerta.former_club VALUES (%s, %s)", [key, club.id])
        if (was := stored.get(club.id)) and fold(was.name) != key:
            db.execute(_RENAME, {"id": club.id, "key": key})
            aliases.append(Alias(was.name, club.name, "renamed in the adopted database"))
            if fold(final.get(key, "")) == fold(was.name):
                aliases.append(Alias(club.name, club.name))
    add_aliases(db, aliases, by, overwrite=True)
    save_clubs(db, [fold(club.name) for club in changed])


def keep_codes(db: Connection, names: Collection[str], scope: str) -> None:
    """Record that these clubs' names mean the same in this scope as in any other."""
    db.execute(
        "INSERT INTO core.club_code SELECT unnest(%s::text[]), %s, false ON CONFLICT DO NOTHING",
        [[fold(name) for name in names if is_code(name)], scope],
    )


def clubs_under_other_ids(db: Connection) -> dict[int, int]:
    """The id that each adopted club has here, if an alias or a load gave it another."""
    rows = db.execute(
        "SELECT adopted_as, core.club_id_of(name_key) FROM core.club_spelling "
        "WHERE adopted_as <> core.club_id_of(name_key) ORDER BY 1"
    )
    return dict(rows.fetchall())
