"""Lays pairs of reports side by side: what agrees, and how rare that is."""

from typing import NamedTuple

import numpy as np

from compuerta.persons.matching.columns import Column
from compuerta.persons.matching.fields import (
    AGE_GAPS,
    DIFFERENT,
    FIELDS,
    ROW,
    SAME,
    SIMILAR,
    UNKNOWN,
    Seen,
)
from compuerta.persons.matching.table import Table
from compuerta.persons.matching.vocabulary import distances

_AGES_IN_LEVEL = np.array([1, 2, 2, 2, 4, 10, 0])
_FAR = len(AGE_GAPS)
_FAR_CHANCE = 0.8
_GENERATION = (14, 55)  # years between a parent and a child
_SIBLINGS_NEAR_IN_AGE = 3  # times as often as strangers
_DAYS = 365
_SLIPS_OF_A_DATE = 20  # other dates within a slip of it, that somebody could be born on
_SAME_NUMBER, _SIMILAR_NUMBER = 1e-7, 1e-5  # between strangers


class Comparison(NamedTuple):
    """A column for each pair."""

    level: Column  # a row for each of FIELDS
    chance: Column
    gap: Column  # in years; -1 if unknown
    crowd: Column  # how many others bear as much of the name as the two share

    def where(self, kept: Column) -> "Comparison":
        return Comparison(*(column[..., kept] for column in self))


def compare(table: Table, one: Column, other: Column) -> Comparison:
    seen = table.align(one, other)._asdict()
    (low, high), (their_low, their_high) = table.age[:, one], table.age[:, other]
    aged = (low >= 0) & (their_low >= 0)
    gap = np.where(aged, np.maximum(np.maximum(low - their_high, their_low - high), 0), -1)
    age_frequency = table.census.age_frequencies[(low + high + their_low + their_high) // 4]
    level = np.searchsorted(AGE_GAPS, gap)
    level[gap > 4 + np.minimum(high, their_high) // 8] = _FAR
    span = _AGES_IN_LEVEL[level] + (high - low) + (their_high - their_low)
    chance = np.where(level == _FAR, _FAR_CHANCE, np.minimum(span * age_frequency, 1))
    born = seen["date_of_birth"] = _compare_births(table, one, other, age_frequency)
    seen["age"] = Seen(np.where(aged & (born.level == UNKNOWN), level, UNKNOWN), chance)
    ours, theirs = table.sex[one], table.sex[other]
    seen["sex"] = Seen(np.where(ours * theirs == 0, UNKNOWN, (ours != theirs) * DIFFERENT), 1)
    level = _compare_digits(table.identity_number[one], table.identity_number[other])
    seen["identity_number"] = Seen(level, np.array([_SAME_NUMBER, _SIMILAR_NUMBER, 1])[level])
    seen |= {name: trait.compare(one, other) for name, trait in table.traits.items()}

    levels = np.empty((len(FIELDS), len(one)), np.int8)
    chances = np.empty(levels.shape, np.float32)
    for row, field in enumerate(FIELDS):
        levels[row], chances[row] = seen[field.name]
    shape = (levels[ROW["second_given_name"]] == SAME) + 2 * (
        levels[ROW["second_family_name"]] == SAME
    )
    crowd = np.minimum(table.crowd[shape, one], table.crowd[shape, other])
    return Comparison(levels, chances, gap, crowd)


def kinship(gap: Column) -> tuple[Column, Column]:
    """How much likelier each gap in age is between generations, and siblings, than strangers."""
    apart = (gap >= _GENERATION[0]) & (gap <= _GENERATION[1])
    near = np.where(gap <= AGE_GAPS[-1], _SIBLINGS_NEAR_IN_AGE, np.where(gap < 20, 0.7, 0.02))
    return apart / 0.55, near


def _compare_births(table: Table, one: Column, other: Column, age_frequency: Column) -> Seen:
    ours, theirs = table.birth_date[one], table.birth_date[other]
    level = _compare_digits(ours, theirs)
    apart = np.flatnonzero(level == DIFFERENT)
    turned = np.array([f"{day[:4]}-{day[8:]}-{day[5:7]}" for day in ours[apart]], object)
    level[apart[turned == theirs[apart]]] = SIMILAR
    chance = age_frequency * np.where(level == SAME, 1, _SLIPS_OF_A_DATE) / _DAYS
    if busy := table.census.busy_birthdays:  # some registries write 1 January for an unknown day
        same = np.flatnonzero(level == SAME)
        chance[same] = age_frequency[same] * [busy.get(day[5:], 1 / _DAYS) for day in ours[same]]
    return Seen(level, np.where(level == DIFFERENT, 1, chance))


def _compare_digits(ours: Column, theirs: Column) -> Column:
    level = np.full(len(ours), UNKNOWN)
    known = np.flatnonzero(ours.astype(bool) & theirs.astype(bool))
    level[known] = np.minimum(distances(ours[known], theirs[known]), DIFFERENT)
    return level
