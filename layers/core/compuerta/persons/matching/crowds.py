"""Names that far more people bear than the frequencies of their words would predict."""

import numpy as np

from compuerta.persons.matching.columns import Column, look_up, mixed
from compuerta.persons.matching.names import GIVEN, SURNAME, Names

# A name with or without each second word. A shape's position is 1 for a given name, plus 2.
_SHAPES = [
    [GIVEN, SURNAME],
    [GIVEN, SURNAME, GIVEN + 1],
    [GIVEN, SURNAME, SURNAME + 1],
    [GIVEN, SURNAME, GIVEN + 1, SURNAME + 1],
]
_LEAST_CROWD = 12  # reports
_LEAST_VARIETY = 6  # of ages and places; one person's reports have less, however many they are


def find_crowds(names: Names, place: Column, age: Column, reports: int) -> list[list[int]]:
    crowds = []
    frequency = names.root_frequency()
    for rows, name in zip(_SHAPES, _shapes(names), strict=True):
        report = np.flatnonzero(name)
        number, first, bearer, size = np.unique(name[report], True, True, True)
        expected = reports * frequency[names.word[rows][:, report[first]]].prod(axis=0)
        for crowd in np.flatnonzero(size > _LEAST_CROWD + 2 * expected):
            own = report[bearer == crowd]
            alike = np.unique(place[own] * 64 + age[own] // 5, return_counts=True)[1]
            if len(own) ** 2 >= _LEAST_VARIETY * (alike**2).sum():
                crowds.append([int(number[crowd]), int(size[crowd] - expected[crowd])])
    return sorted(crowds)


def crowd_sizes(names: Names, crowds: list[list[int]]) -> Column:
    """A row for each shape, a column for each report."""
    number, size = np.array(crowds, np.int64).reshape(-1, 2).T
    sizes: Column = np.append(size, 0)[look_up(number, _shapes(names))]
    return sizes


def _shapes(names: Names) -> Column:
    root = names.words.root[names.word]
    return np.array([mixed(root[rows].sum(axis=0)) * root[rows].all(axis=0) for rows in _SHAPES])
