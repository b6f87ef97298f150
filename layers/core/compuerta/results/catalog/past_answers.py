"""Every answer that stands, about athletes or clubs, and taking any of them back."""

from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from compuerta.names.folding import fold
from compuerta.platform.database import Connection
from compuerta.platform.store import ObjectStore
from compuerta.results.catalog.athletes.answers import undo_answer
from compuerta.results.catalog.club_parting import undo_parting
from compuerta.results.catalog.clubs.registry import remove_alias

ATHLETES, ALIAS, APART = "athletes", "alias", "apart"

# An alias has no author of its own: the audit trail says who last added it.
_ANSWERS = f"""
WITH added AS (
    SELECT DISTINCT ON (alias ->> 0) alias ->> 0 AS alias_name, actor, happened_at
    FROM core.audit, jsonb_array_elements(details -> 'aliases') AS alias
    WHERE action = 'aliases_added' ORDER BY alias ->> 0, id DESC
)
SELECT '{ATHLETES}', given.id::text, answer, first_id::text, second_id::text, answered_by,
    answered_at, one.name_key || ' ' || other.name_key
FROM core.standing_answer AS given
JOIN core.identity AS one ON one.id = first_id JOIN core.identity AS other ON other.id = second_id
UNION ALL
SELECT '{ALIAS}', alias_key, 'same', alias_name, canonical_name, coalesce(actor, ''),
    happened_at, alias_name || ' ' || canonical_name
FROM core.club_alias LEFT JOIN added USING (alias_name)
UNION ALL
SELECT '{APART}', id::text, 'different', first_name, second_name, answered_by, answered_at,
    first_name || ' ' || second_name
FROM core.distinct_clubs WHERE undone_at IS NULL
ORDER BY 7 DESC NULLS LAST, 6, 1, 2
"""


class PastAnswer(NamedTuple):
    kind: str
    id: str
    answer: str
    first: str  # an identity's id, or a club's name
    second: str
    by: str
    at: datetime | None

    @property
    def handle(self) -> str:
        return f"{self.kind} {self.id}"


def past_answers(db: Connection, naming: str = "") -> list[list[PastAnswer]]:
    """Newest first, with those that were given at once together."""
    words = fold(naming).split()
    answers = [
        PastAnswer(*columns)
        for *columns, names in db.execute(_ANSWERS)
        if all(word in fold(names) for word in words)
    ]
    return [list(together) for _, together in groupby(answers, lambda a: (a.at, a.by))]


def undo_answers(db: Connection, store: ObjectStore, answers: list[PastAnswer], by: str) -> None:
    """All or none."""
    with db.transaction():
        for answer in answers:
            if answer.kind == ALIAS:
                remove_alias(db, answer.first, by)
            elif answer.kind == ATHLETES:
                undo_answer(db, int(answer.id), by)
            else:
                undo_parting(db, store, int(answer.id), by)
