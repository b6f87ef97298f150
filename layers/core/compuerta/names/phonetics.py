"""How a name sounds in American Spanish, so that its spellings meet."""

import re
from collections.abc import Iterable
from functools import lru_cache

from compuerta.names.folding import fold

# In order. Vowels are kept: they are all that tells Mario from María.
_RULES = [
    (re.compile(pattern), sound)
    for pattern, sound in [
        ("ph", "f"),
        ("ch(?=[lr])", "k"),
        ("[cs]h", "C"),
        ("h", ""),
        ("c(?=[eiy])|z", "s"),
        ("qu(?=[eiy])|[cq]", "k"),
        ("g(?=[eiy])", "j"),
        ("gu(?=[eiy])", "g"),
        ("v", "b"),
        ("ll(?=[aeiouy])", "y"),
        (r"\bj(?=[aeiouy])", "y"),  # Jenifer and Yenifer
        ("y(?![aeiou])", "i"),
        ("n(?=[bp])", "m"),
        (r"(\D)\1+", r"\1"),
    ]
]


@lru_cache(maxsize=65_536)
def sound(name: str) -> str:
    """Equal for homophones: `Víctor Chávez` and `Bictor Chabes`. Other alphabets pass unchanged.

    The persons registry stores these as keys, so a change here needs a migration.
    """
    return _sound_of_folded(fold(name))


def sounds(names: Iterable[str]) -> list[str]:
    """The `sound` of each, many times quicker than one by one."""
    folded = list(map(fold, names))
    # The bars keep two line ends from meeting, and so from being taken for a doubled letter.
    heard = _rewritten("|\n".join(folded)).split("|\n")
    return [text or spelling for text, spelling in zip(heard, folded, strict=False)]


@lru_cache(maxsize=65_536)
def _sound_of_folded(folded: str) -> str:
    return _rewritten(folded) or folded


def _rewritten(text: str) -> str:
    for pattern, replacement in _RULES:
        text = pattern.sub(replacement, text)
    return text
