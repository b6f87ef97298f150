"""Finds athletes, clubs and meets by the beginnings of their words, in any order."""

import re
import unicodedata
from itertools import combinations, islice, product

from compuerta.names.folding import fold
from compuerta.names.parts import name_parts
from compuerta.platform.database import Connection
from compuerta.results.queries.athletes import LoadedAthlete, page_of_athletes
from compuerta.results.queries.clubs import CLUBS, LoadedClub
from compuerta.results.queries.meets import LoadedMeet, page_of_meets
from compuerta.results.queries.selecting import Paged, select_page

_MAX_WORDS = 6
_MAX_SPELLINGS = 8
_WITHOUT_STROKES = str.maketrans("øłđðı", "olddi")  # as `core.words_of` has them
_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})

_MATCHES = "core.words_of({}) @@ %(every)s::tsquery"
# Every printed spelling finds its athlete.
_NAMED = "id IN (SELECT athlete_id FROM core.identity WHERE {})"
_HAS_EVERY_WORD = _MATCHES.format("name_key")
# The printed name is shorter than the typed one: each of its words was typed.
_IS_ALL_TYPED = """core.words_of(name_key) @@ %(any_two)s::tsquery
    AND tsvector_to_array(core.words_of(name_key)) <@ %(typed)s::text[]"""
# It prints one surname, which was typed with another after it.
_LACKS_A_SURNAME = """core.words_of(name_key) @@ %(without_{n})s::tsquery AND EXISTS (
    SELECT FROM core.identity_spelling WHERE identity_id = identity.id
        AND CASE WHEN full_name ~ '^[^ ,-]+,' THEN split_part(name_key, ' ', 1)
            WHEN full_name !~ ',' THEN split_part(name_key, ' ', -1) END = ANY(%(before_{n})s)
    OFFSET 0)"""
_CLUBS = f"""{CLUBS} WHERE %(every)s::text IS NULL OR {_HAS_EVERY_WORD} OR name_key IN (
    SELECT final_key FROM core.club_alias WHERE {_MATCHES.format("alias_key")})
ORDER BY name_key LIMIT %(limit)s OFFSET %(offset)s
"""
_MEETS = f"""competition.id = ANY(%(among)s::bigint[]) AND competition.id IN (
    SELECT competition_id FROM core.load_run, unnest(name_keys) AS name_key
    WHERE is_active AND {_HAS_EVERY_WORD}
    UNION SELECT competition_id FROM core.planned_competition WHERE {_HAS_EVERY_WORD})"""


def find_athletes(db: Connection, text: str, page: int = 1) -> Paged[LoadedAthlete]:
    """Those with every word, and then those whose printed name leaves a typed name out."""
    if not (words := _words(text)):
        return Paged([], page, has_more=False)
    sought: dict[str, object] = {"every": _every(words)}
    if len(words) == 1:
        return page_of_athletes(db, _NAMED.format(_HAS_EVERY_WORD), sought, page)
    ways = [_HAS_EVERY_WORD, _IS_ALL_TYPED]
    sought["typed"] = [spelling for word in words for spelling in word]
    sought["any_two"] = " | ".join(f"{_whole(a)} & {_whole(b)}" for a, b in combinations(words, 2))
    for n in range(1, len(words)):
        others = map(_beginning, words[: n - 1] + words[n + 1 :])
        sought[f"without_{n}"] = " & ".join([_whole(words[n - 1]), *others])
        sought[f"before_{n}"] = words[n - 1]
        ways.append(_LACKS_A_SURNAME.format(n=n))
    condition = _NAMED.format(" OR ".join(f"({way})" for way in ways))
    return page_of_athletes(db, condition, sought, page, first=_NAMED.format(_HAS_EVERY_WORD))


def find_clubs(db: Connection, text: str | None, page: int = 1) -> Paged[LoadedClub]:
    """By any of their names. With no text, all of them."""
    if text is not None and not _words(text):
        return Paged([], page, has_more=False)
    return select_page(db, LoadedClub, _CLUBS, {"every": text and _every(_words(text))}, page)


def find_meets(db: Connection, text: str, among: list[int], page: int = 1) -> Paged[LoadedMeet]:
    if not (words := _words(text)):
        return Paged([], page, has_more=False)
    return page_of_meets(db, _MEETS, {"every": _every(words), "among": among}, page)


def _words(text: str) -> list[list[str]]:
    """Each word's spellings, as typed first. Folding leaves only letters and digits in them."""
    typed = unicodedata.normalize("NFC", text[:200]).lower()
    spelled_out = {
        fold(word): fold(word.translate(_SPELLED_OUT)) for word in re.findall(r"\w+", typed)
    }
    return [
        [s.translate(_WITHOUT_STROKES) for s in _spellings(word, spelled_out.get(word, word))]
        for word in name_parts(typed)[:_MAX_WORDS]
    ]


def _spellings(word: str, spelled_out: str) -> list[str]:
    """`mueller` may be Müller, which folds to `muller`; and Müller may be printed `mueller`."""
    pieces = re.split("(ae|oe|ue|aa)", word)
    ways = product(*((piece, piece[0]) if n % 2 else (piece,) for n, piece in enumerate(pieces)))
    return list(dict.fromkeys([*map("".join, islice(ways, _MAX_SPELLINGS)), spelled_out]))


def _every(words: list[list[str]]) -> str:
    return " & ".join(map(_beginning, words))


def _beginning(spellings: list[str]) -> str:
    """Only what was typed may be the start of a word: `noe` must not find everyone in `no`."""
    return f"('{spellings[0]}':* | {_whole(spellings)})"


def _whole(spellings: list[str]) -> str:
    return "({})".format(" | ".join(f"'{spelling}'" for spelling in spellings))
