"""Why two identities might be one person. Pure."""

from enum import StrEnum

from compuerta.names.parts import Likeness, compare_parts
from compuerta.results.catalog.athletes.identity import Identity, order_key, split_name
from compuerta.results.catalog.athletes.marks import could_be_one, plain_name


class Evidence(StrEnum):
    SAME_NAME = "same_name"
    DROPPED_SURNAME = "dropped_surname"
    DROPPED_GIVEN_NAME = "dropped_given_name"
    TRUNCATED_NAME = "truncated_name"
    HOMOPHONE = "homophone"
    TYPO = "typo"
    BIRTH_YEAR_OFF_BY_ONE = "birth_year_off_by_one"
    BIRTH_YEAR_UNKNOWN = "birth_year_unknown"
    CHANGE_OF_CLUB = "change_of_club"


_OF_LIKENESS = {
    Likeness.INITIAL: Evidence.TRUNCATED_NAME,
    Likeness.TRUNCATED: Evidence.TRUNCATED_NAME,
    Likeness.TYPO: Evidence.TYPO,
    Likeness.HOMOPHONE: Evidence.HOMOPHONE,
}
# How much each difference counts against a suggestion. Too many, and it is someone else,
# unless the whole name is the same, and a rare one.
_DOUBT = {
    Evidence.SAME_NAME: 0,
    Evidence.DROPPED_SURNAME: 1,
    Evidence.DROPPED_GIVEN_NAME: 1,
    Evidence.TRUNCATED_NAME: 1,
    Evidence.HOMOPHONE: 1,
    Evidence.TYPO: 3,
    Evidence.BIRTH_YEAR_OFF_BY_ONE: 3,
    Evidence.BIRTH_YEAR_UNKNOWN: 3,
    Evidence.CHANGE_OF_CLUB: 2,
}
_MOST_DOUBT = 4


def evidence_for(
    one: Identity, other: Identity, same_club: bool, is_rare: bool = False
) -> list[Evidence]:
    """Every way in which the two differ, or nothing if they are not worth suggesting."""
    if one.gender and other.gender and one.gender != other.gender:
        return []
    found = [] if same_club else [Evidence.CHANGE_OF_CLUB]
    if one.birth_year is None or other.birth_year is None:
        found.append(Evidence.BIRTH_YEAR_UNKNOWN)
    elif abs(one.birth_year - other.birth_year) > 1:
        return []
    elif one.birth_year != other.birth_year:
        found.append(Evidence.BIRTH_YEAR_OFF_BY_ONE)
    in_name = name_evidence(one.full_name, other.full_name)
    found = in_name + found
    is_telling = is_rare and plain_name(one.full_name) == plain_name(other.full_name)
    return found if in_name and (doubt(found) <= _MOST_DOUBT or is_telling) else []


def contradict(one: Identity, other: Identity) -> bool:
    """Both may resemble a third, as Juan A and Juan B do Juan, and yet not each other."""
    if one.gender and other.gender and one.gender != other.gender:
        return True
    if one.birth_year and other.birth_year and abs(one.birth_year - other.birth_year) > 1:
        return True
    if plain_name(one.full_name) == plain_name(other.full_name):
        return not could_be_one(one._replace(birth_year=None), other)
    return not name_evidence(one.full_name, other.full_name)


def doubt(evidence: list[Evidence]) -> int:
    return sum(_DOUBT[item] for item in evidence)


def name_evidence(one: str, other: str) -> list[Evidence]:
    if order_key(one) == order_key(other):
        return [Evidence.SAME_NAME]
    found = []
    dropped = (Evidence.DROPPED_SURNAME, Evidence.DROPPED_GIVEN_NAME)
    for ours, theirs, if_dropped in zip(split_name(one), split_name(other), dropped, strict=True):
        if not (ours and theirs):
            return []
        for likeness in map(compare_parts, ours, theirs):
            if likeness == Likeness.DIFFERENT:
                return []
            if likeness != Likeness.SAME:
                found.append(_OF_LIKENESS[likeness])
        if len(ours) != len(theirs):
            found.append(if_dropped)
    return list(dict.fromkeys(found)) or [Evidence.SAME_NAME]
