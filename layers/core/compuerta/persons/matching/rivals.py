"""The probability that two groups are one person, given the other groups that either may be."""

import numpy as np

from compuerta.persons.matching.columns import Column, runs, starts
from compuerta.persons.matching.groups import Groups


def probabilities(
    groups: Groups, one: Column, other: Column, odds: Column, link: Column, third: Column
) -> Column:
    """`link` is sorted, and says to which pair of `one` and `other` each `third` is a neighbour.

    Three groups can be divided among people in five ways, and two of those join the pair. So a
    third is a rival as far as it fits one of the two but not both together, and else a witness.
    """
    a, b = one[link], other[link]
    weigh, as_one = groups.model.weigh, groups.model.as_one
    evidence = groups.evidence(np.concatenate([a, a, b]), np.concatenate([b, third, third]))
    ab, ac, bc = map(evidence.where, np.arange(3 * len(link)).reshape(3, -1))
    first, second, theirs = map(groups.sides.where, (a, b, third))
    joined = as_one(ab, first, second)
    with_first, with_second = as_one(ac, first, theirs), as_one(bc, second, theirs)
    with_both = weigh(ac.plus(bc), first.plus(second), theirs)
    elsewhere = with_first * weigh(ab.plus(bc), first.plus(theirs), second).two_people
    elsewhere += with_second * weigh(ab.plus(ac), second.plus(theirs), first).two_people
    rivalry = elsewhere / (joined * (with_both.one_person + with_both.two_people))

    # Two reports that each fit both a father and his son may be one of each.
    fits = np.flatnonzero(with_both.odds > 1)
    fits = fits[np.lexsort((-with_both.one_person[fits], link[fits]))]
    sizes = runs(link[fits])
    best = np.repeat(fits[starts(sizes)], sizes)
    fits, best = fits[fits != best], best[fits != best]
    two = groups.evidence(third[fits], third[best]).vetoed
    fits, best = fits[two], best[two]
    one_each = with_first[best] * with_second[fits] + with_second[best] * with_first[fits]
    both = with_both.one_person[best] + with_both.one_person[fits]
    rivalry[fits] += one_each / (joined[fits] * both)

    witness = np.zeros(len(one))
    np.maximum.at(witness, link, with_both.odds)
    against = 1 / (odds * (1 + witness)) + np.bincount(link, rivalry, len(one))
    probability: Column = 1 / (1 + against)
    return probability
