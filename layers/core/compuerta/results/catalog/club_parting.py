"""Parts two clubs, even where a meet's own swimmers had joined them."""

from compuerta.platform.database import Connection
from compuerta.platform.store import ObjectStore
from compuerta.results.catalog.clubs.answers import keep_apart, undo_keeping_apart
from compuerta.results.catalog.clubs.naming import meets_named_against_answers
from compuerta.results.catalog.results.rebuild import rebuild_meet
from compuerta.results.store.loads import lock_core


def part_clubs(db: Connection, store: ObjectStore, first: str, second: str, by: str) -> None:
    with db.transaction():
        keep_apart(db, first, second, by)
        _follow_answers(db, store)


def undo_parting(db: Connection, store: ObjectStore, answer_id: int, by: str) -> None:
    with db.transaction():
        lock_core(db)
        undo_keeping_apart(db, answer_id, by)
        _follow_answers(db, store)


def _follow_answers(db: Connection, store: ObjectStore) -> None:
    for competition_id in sorted(meets_named_against_answers(db)):
        rebuild_meet(db, store, competition_id)
