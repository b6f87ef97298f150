"""A steward's word on whether two identities are one person. It binds later loads."""

from datetime import datetime
from typing import NamedTuple

from compuerta.errors import CompuertaError, UsageError
from compuerta.messages import message
from compuerta.platform.database import Connection, scalar
from compuerta.platform.spreadsheets import read_csv
from compuerta.results.catalog.athletes.grouping import Answer
from compuerta.results.catalog.athletes.identity import Identity
from compuerta.results.catalog.athletes.people import people_by_id
from compuerta.results.catalog.athletes.resolve import resolve_athletes
from compuerta.results.store import audit
from compuerta.results.store.loads import lock_core


class GivenAnswer(NamedTuple):
    id: int
    first_id: int
    second_id: int
    answer: str
    answered_by: str
    answered_at: datetime


def read_answers(content: bytes, file_name: str) -> list[tuple[int, int, Answer]]:
    """The rows of a CSV that have an answer."""
    return [
        (row.value("first_id", int), row.value("second_id", int), row.value("answer", _answer))
        for row in read_csv(content, file_name, ["first_id", "second_id", "answer"])
        if row.text("answer")
    ]


def _answer(text: str) -> Answer:
    if text.lower() not in set(Answer):
        raise ValueError(f"{text!r} is not one of {', '.join(Answer)}")
    return Answer(text.lower())


def identity_id(db: Connection, identity: Identity) -> int:
    """The id to answer with for someone in a document that is not loaded yet."""
    db.execute(
        "INSERT INTO core.identity "
        "(identity_key, name_key, sound_key, gender, birth_year, club_key, namesake, order_key) "
        "VALUES (%s, %s, %s, %s, %s, %s, %s, %s) ON CONFLICT DO NOTHING",
        identity.columns(),
    )
    return int(scalar(db, "SELECT id FROM core.identity WHERE identity_key = %s", [identity.key]))


def answer_all(db: Connection, answers: list[tuple[int, int, Answer]], by: str) -> list[int]:
    """All or none. An athlete's id is also the id of an identity. Returns the answers' ids."""
    with db.transaction():
        lock_core(db)
        ids = [_record(db, first, second, answer, by) for first, second, answer in answers]
        resolve_athletes(db, {identity for *pair, _ in answers for identity in pair})
        for first, second, answer in answers:
            if answer == Answer.SAME:
                _require_linked(db, first, second)
    return ids


def _record(db: Connection, first: int, second: int, answer: Answer, by: str) -> int:
    known = scalar(db, "SELECT count(*) FROM core.identity WHERE id IN (%s, %s)", [first, second])
    if known != 2:
        raise UsageError(message("identities.unknown_ids", first=first, second=second))
    answer_id = scalar(
        db,
        "INSERT INTO core.athlete_answer (first_id, second_id, answer, answered_by) "
        "VALUES (%s, %s, %s, %s) RETURNING id",
        [min(first, second), max(first, second), answer.value, by],
    )
    audit.record(db, by, "athletes_answered", id=answer_id, pair=[first, second], answer=answer)
    return int(answer_id)


def _require_linked(db: Connection, first: int, second: int) -> None:
    query = "SELECT count(DISTINCT athlete_id) FROM core.identity WHERE id IN (%s, %s)"
    if scalar(db, query, [first, second]) > 1:
        one, other = (f"{p.identity.full_name} ({p.id})" for p in people_by_id(db, [first, second]))
        raise CompuertaError(message("identities.cannot_be_one", first=one, second=other))


def split_off(db: Connection, identity_id: int, by: str) -> list[int]:
    """Make one identity an athlete of its own. The others stay together."""
    with db.transaction():
        lock_core(db)
        query = """SELECT id FROM core.identity WHERE id <> %(id)s
            AND athlete_id = (SELECT athlete_id FROM core.identity WHERE id = %(id)s) ORDER BY id"""
        others = [other for (other,) in db.execute(query, {"id": identity_id})]
        if not others:
            raise UsageError(message("identities.alone"))
        together = [(others[0], other, Answer.SAME) for other in others[1:]]
        apart = [(identity_id, other, Answer.DIFFERENT) for other in others]
        return answer_all(db, apart + together, by)


def undo_answer(db: Connection, answer_id: int, by: str) -> None:
    """An earlier answer on the same pair then stands again."""
    with db.transaction():
        lock_core(db)
        pair = db.execute(
            "UPDATE core.athlete_answer SET undone_at = now() WHERE id = %s AND undone_at IS NULL "
            "RETURNING first_id, second_id",
            [answer_id],
        ).fetchone()
        if pair is None:
            raise UsageError(message("identities.none_to_undo", id=answer_id))
        resolve_athletes(db, pair)
        audit.record(db, by, "answer_undone", id=answer_id, pair=pair)


def standing_answers(db: Connection) -> list[GivenAnswer]:
    query = f"SELECT {', '.join(GivenAnswer._fields)} FROM core.standing_answer ORDER BY id"
    return [GivenAnswer(*row) for row in db.execute(query)]
