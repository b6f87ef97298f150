"""The form in which two spellings of one name are equal."""

import re
import unicodedata
from functools import lru_cache

_WORD = re.compile(r"[^\W_]+")


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


@lru_cache(maxsize=65_536)
def fold(text: str) -> str:
    """Lower case, no accents, no punctuation: `Peña-Ríos,  ANA` is `pena rios ana`.

    The database stores these as keys, so a change here needs a migration.
    """
    return " ".join(_WORD.findall(without_accents(text).casefold()))
