"""The other rows that a correction to one swimmer, or to one club, also fits. Pure."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from compuerta.names.folding import fold
from compuerta.results.lifecycle.corrections.fields import FIELDS
from compuerta.results.model.correction import Action, Correction
from compuerta.results.model.report import Leg, Swim
from compuerta.results.model.rows import Located

OF_A_SWIMMER = ("name", "club", "gender", "age", "birth_year", "birth_date", "licence", "nation")


class Fellows(NamedTuple):
    of_swimmer: list[Located]
    of_club: list[Located]  # the swimmer's races among them


def fellows_of(rows: list[Located], chosen: Located, home: Sequence[Located] = ()) -> Fellows:
    """With a namesake in one race, nothing says whose the other rows are.

    `home` is the rows of the chosen one's file, if it is not among `rows`.
    """
    teams = [x.row for x in (*rows, *home) if isinstance(x.row, Swim)]
    clubs = {id(row): fold(team.club) for team in teams for row in (team, *team.legs)}
    club = clubs.get(id(chosen.row))
    mates = [x for x in rows if club is not None and clubs.get(id(x.row)) == club]
    same = [x for x in mates if _is_one_swimmer(x, chosen)]
    is_certain = len({x.event_name for x in same}) == len(same)
    return Fellows(
        [x for x in same if is_certain and x.row is not chosen.row],
        [x for x in mates if club and isinstance(x.row, Swim) and x.row is not chosen.row],
    )


def _is_one_swimmer(one: Located, other: Located) -> bool:
    a, b = one.row, other.row
    if not (isinstance(a, Swim | Leg) and isinstance(b, Swim | Leg)):
        return False
    if "relay_team" in (one.table, other.table) or not fold(a.name) == fold(b.name) != "":
        return False
    pairs = [(a.gender, b.gender), (a.birth_year, b.birth_year)]
    return all(not ours or not theirs or ours == theirs for ours, theirs in pairs)


def spread(
    correction: Correction, also: Collection[str], home: list[Located], rows: list[Located]
) -> list[Correction]:
    """A correction to one of `home`, for those of `rows` that `also` names: `swimmer`, `club`."""
    chosen = next((x for x in home if x.handle == correction.target), None)
    if correction.action != Action.SET or chosen is None:
        return []
    fellows, typed = fellows_of(rows, chosen, home), correction.arguments
    changes = {
        x.handle: {n: v for n, v in typed.items() if n in OF_A_SWIMMER and n in FIELDS[type(x.row)]}
        for x in (fellows.of_swimmer if "swimmer" in also else [])
    }
    for x in fellows.of_club if "club" in also and "club" in typed else []:
        changes.setdefault(x.handle, {})["club"] = typed["club"]
    return [
        replace(correction, target=handle, arguments=to) for handle, to in changes.items() if to
    ]
