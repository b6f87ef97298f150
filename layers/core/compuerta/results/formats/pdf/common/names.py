"""People's names and years of birth."""

import re
from functools import lru_cache

SCHOOL_YEAR = r"FR|SO|JR|SR|GR|GS|[56][YT]|Fr|So|Jr|Sr"

_CAPITALS = re.compile(r"[^\W\d_]{2}")


def tidy(name: str) -> str:
    """One space between words, none before a comma, one after."""
    name = name.replace("\t", " ")
    if " ," in name or ("," in name and ", " not in name):
        name = ", ".join(part.strip() for part in name.split(","))
    return name.strip(" ,")


@lru_cache(maxsize=8192)
def surname_first(name: str) -> str:
    """`van DIJK Ana` is `van DIJK, Ana`: capitals mark the surname. Without a mark, as printed."""
    name = tidy(name)
    if "," in name:
        return name
    parts = name.split()
    marked = [_is_in_capitals(part) for part in parts]
    if True not in marked or all(marked) or (name.isupper() and name[-1] != "."):
        return name
    first = marked.index(True)
    if not any(part.istitle() and len(part) > 3 for part in parts[:first]) and not marked[-1]:
        end = len(marked) - marked[::-1].index(True)
        return f"{' '.join(parts[:end])}, {' '.join(parts[end:])}"
    if first == 0:  # initials end the given name
        end = marked.index(False)
        return f"{' '.join(parts[:end])}, {' '.join(parts[end:])}"
    while first > 1 and parts[first - 1].islower():
        first -= 1
    return f"{' '.join(parts[first:])}, {' '.join(parts[:first])}"


def _is_in_capitals(word: str) -> bool:
    """True of `McKAY` and `O'NEIL` too, but not of initials such as `J.`."""
    return word[-2:].isupper() and bool(_CAPITALS.fullmatch(word[-2:]))


def birth_year(printed: str, meet_year: int | None) -> int | None:
    """Two digits mean the latest such year that leaves the swimmer old enough to swim."""
    if len(printed) == 4:
        return int(printed) if 1900 <= int(printed) < 2200 else None
    if meet_year is None:
        return None
    latest = meet_year - 3
    return latest - (latest - int(printed)) % 100
