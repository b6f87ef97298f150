"""Club names that may be another club's, cut short or as a code. Never applied unasked."""

from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from compuerta.names.folding import fold
from compuerta.names.parts import name_parts, one_slip_apart
from compuerta.platform.database import Connection
from compuerta.results.catalog.clubs.registry import stored_final_names
from compuerta.results.model.report import Report

_SHORTEST_TRUNCATED = 8
_LONGEST_CODE = 6


class ClubEvidence(StrEnum):
    TRUNCATED_NAME = "truncated_name"
    TEAM_CODE = "team_code"
    TYPO = "typo"


class AliasSuggestion(NamedTuple):
    alias_name: str
    canonical_name: str
    evidence: ClubEvidence


def club_names(db: Connection) -> list[str]:
    return [name for (name,) in db.execute("SELECT name FROM core.club ORDER BY name_key")]


def new_clubs(db: Connection, report: Report) -> tuple[list[str], list[AliasSuggestion]]:
    """The clubs that loading a report would add, and what they may be aliases of."""
    stored = club_names(db)
    known = {*map(fold, stored), *stored_final_names(db)}
    new = [club.name for club in report.clubs() if fold(club.name) not in known]
    return new, suggest_aliases(new, beside=stored)


def suggest_aliases(names: list[str], beside: Iterable[str] = ()) -> list[AliasSuggestion]:
    """Pairs with at least one of `names` in them. The shorter name is the alias."""
    by_initial = defaultdict(list)
    for name in [*names, *beside]:
        by_initial[fold(name)[:1]].append(name)
    pairs = {
        tuple(sorted((name, other), key=lambda text: (len(text), text)))
        for name in names
        for other in by_initial[fold(name)[:1]]
        if fold(other) != fold(name)
    }
    return [
        AliasSuggestion(short, full, evidence)
        for short, full in sorted(pairs)
        if (evidence := _evidence(short, full))
    ]


def _evidence(short: str, full: str) -> ClubEvidence | None:
    ours, theirs = fold(short), fold(full)
    code = fold(short.partition("-")[0])  # HY-TEK adds the region: DELF-RM
    if short.isupper() and " " not in code and 2 <= len(code) <= _LONGEST_CODE < len(theirs):
        return ClubEvidence.TEAM_CODE if _abbreviates(code, name_parts(full)) else None
    if len(ours) < _SHORTEST_TRUNCATED:
        return None
    if theirs.startswith(ours):
        return ClubEvidence.TRUNCATED_NAME
    # `Club 2` and `Club 3`, or an A and a B team, differ by design.
    if one_slip_apart(ours, theirs) and len(ours.split()[-1]) > 2:
        return ClubEvidence.TYPO
    return None


def _abbreviates(code: str, words: list[str], skipped: int = 0) -> bool:
    """Whether the code is made of the beginnings of the words, one of which may be left out."""
    if not code or not words:
        return not code
    return any(
        _abbreviates(code[length:], words[1:], skipped)
        for length in range(1, len(code) + 1)
        if words[0].startswith(code[:length])
    ) or (skipped == 0 and _abbreviates(code, words[1:], 1))
