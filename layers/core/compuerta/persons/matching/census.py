"""How common each name, place, age and phone is among the reports at hand."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from compuerta.persons.matching.claim import OLDEST
from compuerta.persons.matching.columns import Column, hashes, mixed, rank_in_run, runs, starts
from compuerta.persons.matching.names import in_rows, usual_splits
from compuerta.persons.matching.traits import Texts, count_words
from compuerta.persons.matching.vocabulary import Vocabulary
from compuerta.persons.matching.wording import Wording, find_compounds

_ENOUGH_REPORTS = 1000
_MOST_OF_ONE_NAME = 10  # and one more for each thousand reports


@dataclass
class Census:
    """Its fields are plain JSON, so that later cycles can use it without reading every report."""

    reports: int
    words: dict[str, list[int]]  # each spelling's uses in all, as a given name and as a surname
    compounds: list[str]
    splits: list[list[float]]
    traits: dict[str, dict[str, int]]
    ages: list[int]
    busy_birthdays: dict[str, float]  # `01-01`, and its share
    womens_names: list[int] = field(default_factory=list)
    crowds: list[list[int]] = field(default_factory=list)  # a name's hash, and how many bear it

    @property
    def knows_common_names(self) -> bool:
        """Until then, another place or a name that is only similar counts for more."""
        return self.reports >= _ENOUGH_REPORTS

    @cached_property
    def names(self) -> Vocabulary:
        return Vocabulary(self.words)

    @cached_property
    def places(self) -> Vocabulary:
        return Vocabulary({word: (n, 0, 0) for word, n in self.traits["place"].items() if word})

    @cached_property
    def name_uses(self) -> float:
        """Of given names, or of surnames."""
        return sum(uses[0] for uses in self.words.values()) / 2

    @cached_property
    def age_frequencies(self) -> Column:
        ages = np.array(self.ages)
        nearby = np.convolve(ages, np.ones(5), "same") / np.convolve(
            ages * 0 + 1, np.ones(5), "same"
        )
        frequencies: Column = (nearby + 2) / (ages.sum() + 160)
        return frequencies


def take_census(
    wording: Wording, texts: dict[str, Texts], age: Column, birth_dates: Sequence[str]
) -> tuple[Census, Column]:
    """All but what needs the names' roles; and the reports that were counted."""
    written, size, given = in_rows(wording)
    name = hashes(wording.spellings)[written].sum(axis=0)
    counted, reports = _counted(name, texts["place"].value, age)
    words = _count_words(written[:, counted], size[counted], given[counted], wording.spellings)
    ages = age[counted]
    days, births = np.unique([day[5:] for day in birth_dates if day], return_counts=True)
    busy = births > 10 + 3 * births.sum() / 365
    return Census(
        reports=reports,
        words=words,
        compounds=find_compounds(wording, words),
        splits=usual_splits(size[counted], given[counted]),
        traits={name: count_words(name, trait, counted) for name, trait in texts.items()},
        ages=np.bincount(ages[ages >= 0], minlength=OLDEST + 1).tolist(),
        busy_birthdays=dict(
            zip(days[busy].tolist(), (births[busy] / births.sum()).tolist(), strict=True)
        ),
    ), counted


def _counted(name: Column, place: Column, age: Column) -> tuple[Column, int]:
    """Reports that say the same count once, and no one name counts for much.

    Else one much-reported child, or a list of namesakes, would change how all others are weighed.
    """
    said = name + mixed(place * 64 + age // 5 + 1)
    order = np.argsort(said, kind="stable")
    once = np.sort(order[starts(runs(said[order]))])
    once = once[np.argsort(name[once], kind="stable")]
    most = _MOST_OF_ONE_NAME + len(name) // 1000
    return once[rank_in_run(name[once]) < most], int(np.minimum(runs(np.sort(name)), most).sum())


def _count_words(
    written: Column, size: Column, given: Column, spellings: list[str]
) -> dict[str, list[int]]:
    """Where a report does not say, the first half of its words are taken for given names."""
    row, labelled = np.arange(len(written))[:, None], given < size
    as_given = row < np.where(labelled, given, size // 2)
    as_surname = row >= np.where(labelled, given, size - size // 2)
    counts = [
        np.bincount(words.ravel(), minlength=len(spellings))
        for words in (written, written[as_given], written[as_surname])
    ]
    uses = zip(spellings, np.array(counts).T.tolist(), strict=True)
    return {word: count for word, count in uses if word and count[0]}
