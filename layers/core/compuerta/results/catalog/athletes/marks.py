"""What shows that two identities are one person, without anyone's being asked. Pure."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from compuerta.names.folding import fold
from compuerta.results.catalog.athletes.identity import Identity, order_key
from compuerta.results.model.report import Athlete, Leg, Swim

LICENCE = "licence "
_SHORTEST_LICENCE = 3

Row = Swim | Leg | Athlete


def marks_in(rows: list[tuple[Row, Identity]], meet: int) -> Iterator[tuple[Row, str]]:
    """Each row's marks. Identities that share one are linked, unless something keeps them apart."""
    for row, identity in rows:
        if isinstance(row, Athlete):
            continue
        if row.birth_date:
            yield row, f"born {row.birth_date} {order_key(identity.full_name)}"
        if len((licence := fold(row.licence).replace(" ", "")).strip("0")) >= _SHORTEST_LICENCE:
            yield row, LICENCE + licence
    for number, same in enumerate(_printed_twice(rows)):
        yield from ((row, f"meet {meet} {number}") for row in same)


def _printed_twice(rows: list[tuple[Row, Identity]]) -> Iterator[list[Row]]:
    """A relay may print a swimmer's name otherwise than their races do."""
    teammates: dict[tuple[str, str], dict[Identity, Row]] = defaultdict(dict)
    with_races = {identity.key for row, identity in rows if not isinstance(row, Leg)}
    for row, identity in rows:
        teammates[plain_name(identity.full_name), fold(identity.club)][identity] = row
    for namesakes in (found for found in teammates.values() if len(found) > 1):
        racers = {i.key: i for i in namesakes if i.key in with_races}
        legs = [identity for identity in namesakes if identity.key not in with_races]
        # Two who race under one name are two people, and a leg that fits both is neither's.
        people = {key: [racer] for key, racer in racers.items()}
        for leg in legs:
            fitting = [key for key, racer in racers.items() if could_be_one(leg, racer)]
            if len(fitting) <= 1:
                people.setdefault(next(iter(fitting), ""), []).append(leg)
        for same in people.values():
            if len(same) > 1 and all(could_be_one(*pair) for pair in combinations(same, 2)):
                yield [namesakes[identity] for identity in same]


@lru_cache(maxsize=65_536)
def plain_name(name: str) -> str:
    """A name in either order, without its initials."""
    words = [word for word in fold(name).split() if len(word) > 1]
    return order_key(" ".join(words) if len(words) > 1 else name)


def could_be_one(one: Identity, other: Identity) -> bool:
    """Of two with one plain name: nothing that both say differs."""
    initials = (
        {word for word in fold(i.full_name).split() if len(word) == 1} for i in (one, other)
    )
    pairs = [(one.gender, other.gender), (one.birth_year, other.birth_year), tuple(initials)]
    return all(not ours or not theirs or ours == theirs for ours, theirs in pairs)
