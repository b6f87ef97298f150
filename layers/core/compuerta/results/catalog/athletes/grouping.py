"""Which identities are one athlete. Pure: the same facts always give the same groups."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from itertools import combinations
from typing import NamedTuple

from compuerta.names.parts import compare_parts, name_parts
from compuerta.results.catalog.athletes.marks import LICENCE


class Answer(StrEnum):
    SAME = "same"
    DIFFERENT = "different"
    UNSURE = "unsure"


class Known(NamedTuple):
    """A stored identity."""

    id: int
    order_key: str
    gender: str | None
    birth_year: int | None
    club_id: int | None
    club_key: str | None  # after aliases
    namesake: int
    spellings: list[str]  # empty if no load names it now
    last_seen: date | None
    races: list[int]
    marks: list[str]
    adopted_as: int | None = None  # the adopted athlete whose it is


@dataclass(eq=False)
class _Group:
    members: list[Known]
    races: set[int]
    adopted_as: set[int | None]
    apart_from: set[int] = field(default_factory=set)


class _Groups:
    def __init__(self, identities: list[Known]) -> None:
        self.of = {k.id: _Group([k], set(k.races), {k.adopted_as} - {None}) for k in identities}

    def join(self, first_id: int, second_id: int, *, is_answer: bool = False) -> None:
        """One race in common, or one `different`, keeps two groups apart whatever links them.

        Two adopted athletes are joined only by a steward's answer.
        """
        kept, joining = self.of[first_id], self.of[second_id]
        if kept is joining or kept.races & joining.races:
            return
        if any(member.id in kept.apart_from for member in joining.members):
            return
        are_adopted = kept.adopted_as and joining.adopted_as
        if are_adopted and kept.adopted_as.isdisjoint(joining.adopted_as) and not is_answer:
            return
        kept.adopted_as |= joining.adopted_as
        kept.members += joining.members
        kept.races |= joining.races
        kept.apart_from |= joining.apart_from
        self.of.update(dict.fromkeys((member.id for member in joining.members), kept))


def group(identities: list[Known], answers: list[tuple[int, int, str]]) -> list[list[Known]]:
    """`answers` are oldest first. Each group comes in order of id, an adopted id first."""
    groups = _Groups(identities)
    for first, second, answer in answers:
        if answer == Answer.DIFFERENT:
            groups.of[first].apart_from.add(second)
            groups.of[second].apart_from.add(first)
    for first, second, answer in answers:
        if answer == Answer.SAME:
            groups.join(first, second, is_answer=True)
    first_of: dict[int, int] = {}
    for known in sorted(identities, key=_seniority):
        if known.adopted_as is not None:
            groups.join(first_of.setdefault(known.adopted_as, known.id), known.id)
    _link_by_marks(groups, identities)
    namesakes = defaultdict(list)
    for known in sorted(identities):
        namesakes[known.order_key, known.club_key, known.namesake].append(known)
    for same_name_and_club in namesakes.values():
        _link(groups, same_name_and_club)
    return [sorted(found.members, key=_seniority) for found in dict.fromkeys(groups.of.values())]


def _seniority(known: Known) -> tuple[bool, int]:
    return known.adopted_as != known.id, known.id


def _link_by_marks(groups: _Groups, identities: list[Known]) -> None:
    marked = defaultdict(list)
    for known in sorted(identities):
        for mark in known.marks:
            marked[mark].append(known)
    for mark, sharing in sorted(marked.items()):
        for one, other in combinations(sharing, 2):
            is_numbered_alike = mark.startswith(LICENCE) and not _could_share_a_licence(one, other)
            if _agree(one.gender, other.gender) and not is_numbered_alike:
                groups.join(one.id, other.id)


def _could_share_a_licence(one: Known, other: Known) -> bool:
    """Federations number their licences alike, and a club may enter a sibling's by mistake."""
    fewer, more = sorted((name_parts(known.order_key) for known in (one, other)), key=len)
    alike = sum(any(compare_parts(word, theirs) for theirs in more) for word in fewer)
    years = (one.birth_year, other.birth_year)
    if years[0] and years[1]:
        return abs(years[0] - years[1]) <= 1 and alike >= min(2, len(fewer))
    return alike == len(fewer)


def _agree(one: object, other: object) -> bool:
    return one is None or other is None or one == other


def _link(groups: _Groups, namesakes: list[Known]) -> None:
    """Equal identities link. One that lacks a gender or year links if only one other fits it."""
    first_with: dict[tuple[str | None, int | None], int] = {}
    for known in namesakes:
        groups.join(first_with.setdefault((known.gender, known.birth_year), known.id), known.id)
    in_use = [known for known in namesakes if known.spellings]
    for known in sorted(in_use, key=lambda k: (k.gender is None) + (k.birth_year is None)):
        fuller = [other for other in in_use if _completes(other, known)]
        if len({groups.of[other.id] for other in fuller}) == 1:
            groups.join(fuller[0].id, known.id)


def _completes(fuller: Known, partial: Known) -> bool:
    pairs = [(partial.gender, fuller.gender), (partial.birth_year, fuller.birth_year)]
    return all(a in (None, b) for a, b in pairs) and any(a != b for a, b in pairs)


def best_spelling(spellings: Iterable[str]) -> str:
    """The fullest name, with the most accents, and not in capitals if there is a choice."""
    return max(
        sorted(spellings),
        key=lambda name: (sum(map(str.isalpha, name)), len(name.encode()), not name.isupper()),
    )
