"""Reports as columns, ready to be compared. A report is known by its position."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import NamedTuple

import numpy as np

from compuerta.persons.matching.alignment import Aligner
from compuerta.persons.matching.census import Census, take_census
from compuerta.persons.matching.claim import Claim, Claims
from compuerta.persons.matching.columns import Column, look_up, numbered
from compuerta.persons.matching.crowds import crowd_sizes, find_crowds
from compuerta.persons.matching.names import GIVEN, SURNAME, Names, read_names
from compuerta.persons.matching.traits import Trait, read_texts, read_trait
from compuerta.persons.matching.wording import mended, read_wording, without_particles
from compuerta.persons.places import is_place_of_care

_FEMALE = 1


class Digits(NamedTuple):
    number: Column  # of each report: the position of its text, or 0
    text: Column

    @classmethod
    def of(cls, texts: Sequence[str]) -> "Digits":
        number, text = numbered(texts)
        return cls(number, np.array(text, object))


@dataclass(frozen=True)
class Table:
    census: Census
    names: Names
    traits: dict[str, Trait]
    age: Column  # two rows, the lowest and the highest; -1 if unknown
    birth_date: Digits
    identity_number: Digits
    sex: Column  # 0 if unknown
    female: Column  # a guess, where sex is not given
    crowd: Column
    dated: Column  # in seconds; NaN if unknown
    has_news: Column
    in_care: Column  # the place is a hospital or a shelter, and so says little of where one lives

    def __len__(self) -> int:
        return len(self.sex)

    @cached_property
    def align(self) -> Aligner:
        return Aligner(self.names, self.female)


def tabulate(claims: Sequence[Claim], census: Census | None = None) -> Table:
    """Without a census, one is taken of these reports."""
    said = Claims.of(claims)
    wording, texts = without_particles(read_wording(said)), read_texts(said)
    ages = chain.from_iterable(age or (-1, -1) for age in said.age)
    age = np.fromiter(ages, np.intp).reshape(-1, 2).T.copy()
    birth_date = Digits.of(said.birth_date)
    sex = numbered(["female", *said.sex])[0][1:]
    middle_age, counted = age.sum(axis=0) // 2, None
    if census is None:
        census, counted = take_census(wording, texts, middle_age, said.birth_date)
    wording = mended(wording, census.words, census.compounds)
    names = read_names(wording, census.names, census.splits, census.name_uses)
    if counted is not None:
        census.womens_names = _womens_names(names, sex, counted)
        census.crowds = find_crowds(names, texts["place"].value, middle_age, census.reports)
    womans_name = look_up(np.array(census.womens_names), names.words.root)[names.word[GIVEN]] >= 0
    return Table(
        census,
        names,
        {
            name: read_trait(name, own, census.traits[name], census.places)
            for name, own in texts.items()
        },
        age,
        birth_date,
        Digits.of(said.identity_number),
        sex,
        np.where(sex > 0, sex == _FEMALE, womans_name),
        crowd_sizes(names, census.crowds),
        np.array([dated.timestamp() if dated else np.nan for dated in said.dated]),
        np.array(said.has_news, bool),
        np.array(list(map(is_place_of_care, said.address)), bool) & census.knows_common_names,
    )


def _womens_names(names: Names, sex: Column, counted: Column) -> list[int]:
    """By the sex that reports give, or else by the company that a name keeps: Carmen Rosa."""
    given, sex = names.word[GIVEN:SURNAME, counted], sex[counted]
    ends_in_a = np.array([word.endswith("a") for word in names.words.spelling])[given].any(axis=0)
    guess = np.where(ends_in_a, 2, 1 - (given > 0).sum(axis=0))
    vote = np.where(sex == 0, guess, np.where(sex == _FEMALE, 4, -4))
    roots, root = np.unique(names.words.root, return_inverse=True)
    votes = np.bincount(root[given].ravel(), (vote * (given > 0)).ravel(), len(roots))
    womens: list[int] = roots[votes > 0].tolist()
    return womens
