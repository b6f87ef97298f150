"""What two reports are compared on, and the levels at which each field may agree."""

from enum import IntEnum, IntFlag, auto
from typing import NamedTuple

from compuerta.persons.matching.columns import Column

UNKNOWN, SAME, SIMILAR, DIFFERENT = -1, 0, 1, 2
WITHIN = 3  # one known place contains the other
AGE_GAPS = (0, 1, 2, 3, 5, 10)  # the largest gap in each level of age; one more level is beyond


class Order(IntEnum):
    KEPT = 0
    CHANGED = 1  # among the given names, or among the surnames
    NO_GIVEN_NAME = 2  # one side lacks the other's first, but has a later one
    NO_SURNAME = 3
    CROSSED = 4  # one side's given name is the other's surname


class Fact(IntFlag):
    """What a key may be made of."""

    GIVEN_NAME = auto()
    SURNAME = auto()
    LATER_WORD = auto()
    AGE = auto()
    PLACE = auto()
    PHONE = auto()
    DETAILS = auto()
    IDENTITY = auto()


class Seen(NamedTuple):
    """One field, in many pairs of reports."""

    level: Column
    chance: Column | int  # how readily two strangers would be at that level


class Field(NamedTuple):
    name: str
    guess: tuple[float, ...]  # each level's share among pairs of reports about one person
    fact: Fact  # pairs that were proposed for sharing this say nothing of how often it agrees
    # Its last level rules a match out, unless at least this share of one person's pairs is at it.
    veto_below: float = 0


_SELDOM = 0.006
_WORD = (0.995, 0.003, 0.002)
FIELDS = (
    Field("given_name", _WORD, Fact.GIVEN_NAME, 0.025),
    Field("second_given_name", _WORD, Fact.LATER_WORD, _SELDOM),
    Field("family_name", _WORD, Fact.SURNAME, _SELDOM),
    Field("second_family_name", _WORD, Fact.LATER_WORD, _SELDOM),
    Field("order", (0.89, 0.04, 0.03, 0.02, 0.02), Fact(0)),
    Field("age", (0.6, 0.25, 0.07, 0.05, 0.023, 0.005, 0.002), Fact.AGE, _SELDOM),
    Field("date_of_birth", (0.98, 0.018, 0.002), Fact.AGE, _SELDOM),
    Field("sex", (0.998, 0, 0.002), Fact(0), _SELDOM),
    Field("identity_number", (0.98, 0.018, 0.002), Fact.IDENTITY, _SELDOM),
    # From here on, what a household shares.
    Field("place", (0.72, 0.04, 0.09, 0.15), Fact.PLACE),
    Field("phone", (0.4, 0, 0.6), Fact.PHONE),
    Field("address", (0.3, 0.1, 0.6), Fact.DETAILS),
    Field("description", (0.1, 0.2, 0.7), Fact.DETAILS),
)
SECOND_WORDS = ("second_given_name", "second_family_name")
# The rows of a table of weights: the fields, then what bears only on two different people.
ROWS = (*(field.name for field in FIELDS), "generation_apart", "near_in_age", "name_is_rare")
ROW = {name: row for row, name in enumerate(ROWS)}
