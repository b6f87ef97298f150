"""A steward's word on two clubs. That they are one is an alias; that they differ is kept here."""

from datetime import datetime
from typing import NamedTuple

from compuerta.errors import UsageError
from compuerta.messages import message
from compuerta.names.folding import fold
from compuerta.platform.database import Connection
from compuerta.results.catalog.clubs.aliases import Alias
from compuerta.results.catalog.clubs.registry import add_aliases, stored_final_names
from compuerta.results.gates.schema import MAX_NAME_LENGTH
from compuerta.results.store import audit
from compuerta.results.store.loads import lock_core


class DistinctClubs(NamedTuple):
    id: int
    first_name: str
    second_name: str
    answered_by: str
    answered_at: datetime


def merge_clubs(db: Connection, pairs: list[tuple[str, str]], by: str) -> None:
    """Make each first club the second, all or none. Either may have been merged already."""
    with db.transaction():
        lock_core(db)
        final, aliases = stored_final_names(db), []
        for pair in pairs:
            name, canonical = (final.get(fold(name), name) for name in pair)
            if fold(name) != fold(canonical):
                aliases.append(Alias(name, canonical))
                final = {k: canonical if fold(v) == fold(name) else v for k, v in final.items()}
                final[fold(name)] = canonical
        add_aliases(db, aliases, by, overwrite=True)
        for answer in kept_apart(db):
            if len(_final_keys(final, answer.first_name, answer.second_name)) == 1:
                undo_keeping_apart(db, answer.id, by)


def keep_apart(db: Connection, first: str, second: str, by: str) -> None:
    """Record that two clubs differ, so that they are not suggested again."""
    if not all(fold(name) and len(name) <= 2 * MAX_NAME_LENGTH for name in (first, second)):
        raise UsageError(message("identities.two_clubs"))
    with db.transaction():
        lock_core(db)
        if len(_final_keys(stored_final_names(db), first, second)) == 1:
            raise UsageError(message("identities.clubs_are_one", first=first, second=second))
        db.execute(
            "INSERT INTO core.distinct_clubs (first_name, second_name, answered_by) "
            "VALUES (%s, %s, %s)",
            [first, second, by],
        )
        audit.record(db, by, "clubs_kept_apart", pair=[first, second])


def undo_keeping_apart(db: Connection, answer_id: int, by: str) -> None:
    with db.transaction():
        undo = (
            "UPDATE core.distinct_clubs SET undone_at = now() WHERE id = %s AND undone_at IS NULL"
        )
        if not db.execute(undo, [answer_id]).rowcount:
            raise UsageError(message("identities.none_to_undo", id=answer_id))
        audit.record(db, by, "club_answer_undone", id=answer_id)


def kept_apart(db: Connection) -> list[DistinctClubs]:
    columns = ", ".join(DistinctClubs._fields)
    query = f"SELECT {columns} FROM core.distinct_clubs WHERE undone_at IS NULL ORDER BY id DESC"
    return [DistinctClubs(*row) for row in db.execute(query)]


def distinct_pairs(db: Connection) -> set[frozenset[str]]:
    """The keys of clubs that were kept apart, under whatever names they have now."""
    final = stored_final_names(db)
    return {_final_keys(final, *answer[1:3]) for answer in kept_apart(db)}


def parted_among(db: Connection, pairs: list[tuple[str, str]]) -> set[tuple[str, str]]:
    """Those of some pairs of names that a steward has kept apart."""
    if not (distinct := pairs and distinct_pairs(db)):
        return set()
    final = stored_final_names(db)
    return {pair for pair in pairs if _final_keys(final, *pair) in distinct}


def _final_keys(final_names: dict[str, str], *names: str) -> frozenset[str]:
    return frozenset(fold(final_names.get(fold(name), name)) for name in names)
