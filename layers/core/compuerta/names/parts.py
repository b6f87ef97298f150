"""The parts of a name, and how alike two of them are."""

import re
from enum import IntEnum
from itertools import filterfalse

from rapidfuzz.distance import OSA

from compuerta.names.folding import fold
from compuerta.names.phonetics import sound

# Words that people add or drop freely: María (de los) Ángeles, (da) Silva, (van der) Berg.
PARTICLE = "d[aeiou]|d[ao]s|de[lr]|della|el|la|l[ao]s|v[ao]n|y"
_is_particle = re.compile(PARTICLE).fullmatch
# What goes before a name and is no part of it.
is_title = re.compile(
    r"sr|sra|srta|senor(a|ita)?|dona?|dra?|doctora?|lic|lcd[oa]|ing|prof(esora?)?"
    r"|nin[oa]|bebe|abuel[oa]|mrs?|ms|miss|sir"
).fullmatch
_SHORTEST_WITH_TYPO = 4
_SHORTEST_TRUNCATED = 3


class Likeness(IntEnum):
    """From least to most alike, so that levels can be compared and `max` picks the best."""

    DIFFERENT = 0
    INITIAL = 1  # J and José
    TRUNCATED = 2  # Fernan and Fernández
    TYPO = 3  # Rodirguez and Rodríguez
    HOMOPHONE = 4  # Chabes and Chávez
    SAME = 5  # but for accents and letter case


def name_parts(name: str) -> list[str]:
    """The folded words of a name. Particles go, unless they are needed to make two words."""
    words = " ".join(map(fold, name.split())).split()  # words repeat, so `fold` remembers them
    parts = list(filterfalse(_is_particle, words))
    return parts if len(parts) >= 2 else words


def compare_parts(one: str, other: str) -> Likeness:
    """Compare two folded words. A boy's and a girl's form of a name are different names."""
    if one == other:
        return Likeness.SAME
    if sound(one) == sound(other):
        return Likeness.HOMOPHONE
    if differ_by_gender(one, other):
        return Likeness.DIFFERENT
    short, long = sorted((one, other), key=len)
    if len(long) >= _SHORTEST_WITH_TYPO and (
        one_slip_apart(one, other) or one_slip_apart(sound(one), sound(other))
    ):
        return Likeness.TYPO
    if len(short) >= _SHORTEST_TRUNCATED and long.startswith(short):
        return Likeness.TRUNCATED
    if len(short) == 1 and long.startswith(short):
        return Likeness.INITIAL
    return Likeness.DIFFERENT


def one_slip_apart(one: str, other: str) -> bool:
    """A letter added, dropped or changed, or two neighbours swapped."""
    return OSA.distance(one, other, score_cutoff=1) == 1


def differ_by_gender(one: str, other: str) -> bool:
    """Mario and Maria, Daniel and Daniela: siblings' names, not slips of the hand."""
    for girl, boy in ((one, other), (other, one)):
        stem = girl[:-1]
        # Garcí is García cut short: a boy's form ends in o or in a consonant.
        if girl.endswith("a") and boy in (stem, stem + "o") and not boy.endswith(tuple("aeiu")):
            return True
    return False
