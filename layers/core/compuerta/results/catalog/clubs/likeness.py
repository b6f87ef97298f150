"""Whether two club names could be one's. Letters alone prove nothing: they back up swimmers."""

import re

from compuerta.names.folding import fold
from compuerta.names.parts import name_parts, one_slip_apart

_CODE = re.compile(r"[A-Z0-9]{2,6}(-[A-Z]{2})?")  # HY-TEK adds the region: DELF-RM
_REGION = re.compile(r"-[A-Z]{2}$")
_NO_CLUB = re.compile(r"un|una|unat|unatt|unattached|independientes?|libres?|avulsos?|sin club")
_SHORTEST_WITH_TYPO = 5
# Any club might be called these, so they identify none.
_GENERIC = {
    "and", "aquatic", "aquatics", "c", "cd", "club", "clube", "cn", "college", "deportivo", "h",
    "high", "hs", "master", "masters", "n", "natacao", "natacion", "of", "s", "sc", "school",
    "swim", "swimming", "team", "the", "u", "univ", "university",
}  # fmt: skip


def is_code(name: str) -> bool:
    return _CODE.fullmatch(name) is not None


def is_unattached(name: str) -> bool:
    """It is what documents print for a swimmer who has no club."""
    return _NO_CLUB.fullmatch(fold(_REGION.sub("", name))) is not None


def fuller_name(one: str, other: str) -> str:
    return max(sorted((one, other)), key=lambda name: (not is_code(name), len(name)))


def are_alike(one: str, other: str) -> bool:
    """One is the other's code, or has no distinctive word that the other lacks."""
    full = fuller_name(one, other)
    short = other if full == one else one
    short_words, full_words = (name_parts(_REGION.sub("", name)) for name in (short, full))
    if is_code(short) and _abbreviates("".join(short_words), full_words):
        return True
    fewer, more = sorted(
        ([word for word in words if word not in _GENERIC] for words in (short_words, full_words)),
        key=len,
    )
    is_cut_short = fold(full).startswith(fold(short))
    return is_cut_short or (bool(fewer) and all(_is_among(word, more) for word in fewer))


def _is_among(word: str, words: list[str]) -> bool:
    return any(
        other.startswith(word)
        or (len(other) > 2 and word.startswith(other))
        or (len(word) >= _SHORTEST_WITH_TYPO and one_slip_apart(word, other))
        for other in words
    )


def _abbreviates(code: str, words: list[str], skipped: int = 0) -> bool:
    """Whether the code is made of the beginnings of the words, one of which may be left out."""
    if not code or not words:
        return not code
    return any(
        _abbreviates(code[length:], words[1:], skipped)
        for length in range(1, len(code) + 1)
        if words[0].startswith(code[:length])
    ) or (skipped == 0 and _abbreviates(code, words[1:], 1))
