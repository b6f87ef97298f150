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
_HEARD: dict[str, str] = {}  # by folded spelling
_REMEMBERED = 65_536


@lru_cache(maxsize=65_536)
def sound(name: str) -> str:
    """Equal for homophones: `Víctor Chávez` and `Bictor Chabes`. Other alphabets pass unchanged.

    The persons registry stores these as keys, so a change here needs a migration.
    """
    return _HEARD.get(fold(name)) or sounds([name])[0]


def sounds(names: Iterable[str]) -> list[str]:
    """The `sound` of each, many times quicker than one by one."""
    folded = list(map(fold, names))
    if len(_HEARD) > _REMEMBERED:
        _HEARD.clear()
    heard = {word: _HEARD.get(word, "") for word in folded}
    if new := [word for word, known in heard.items() if not known]:
        # The bars keep two line ends from meeting, and so from being taken for a doubled letter.
        for word, text in zip(new, _rewritten("|\n".join(new)).split("|\n"), strict=True):
            heard[word] = _HEARD[word] = text or word
    return [heard[word] for word in folded]


def _rewritten(text: str) -> str:
    for pattern, replacement in _RULES:
        text = pattern.sub(replacement, text)
    return text
