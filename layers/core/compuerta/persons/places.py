"""Finds a known place in what a reporter wrote."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

import yaml
from rapidfuzz import process
from rapidfuzz.distance import OSA

from compuerta.names.folding import fold

_FILLER = re.compile(r"^(sector|parroquia|urb|urbanizacion|barrio|cerca de|en) | venezuela$")
_ARTICLE = re.compile(r"^(el|la|los|las) ")
_NO_PLACE = {"venezuela", "desconocido", "desconocida", "unknown", "no se sabe", "n a", "s d"}
_CARE = (
    r"hospital|hosp|(?:poli)?clinica|ambulatorio|cdi|maternidad|refugio|albergue|campamento"
    r"|centro (?:medico|de salud|de acopio)|morgue|medicatura|shelter|clinic"
)
_WAY_OR_BUILDING = (
    r"av|avda|avenida|calle|carrera|callejon|autopista|esquina|plaza|puente|edificio|edif|edf"
    r"|residencias?|resd?|torre|quinta|conjunto"
)
_IN_CARE = re.compile(rf"\b(?:{_CARE})\b")
# These are named after people and places: Hospital Vargas and Avenida Miranda are in Caracas.
_IN_A_NAME = re.compile(
    rf"\b(?:{_CARE}|{_WAY_OR_BUILDING}|escuela|liceo|colegio|hotel|parque|estadio)\b"
).search
_NAMES_A_WAY = re.compile(rf"\b(?:{_WAY_OR_BUILDING})$").search
_LONGEST = 5  # words in a known place
_SHORTEST_WITH_SLIP = 5


@lru_cache(maxsize=16_384)
def locate(text: str) -> str:
    """A known place as a path, `/miranda/guatire`; any other as its folded words."""
    if whole := _known_places().get(fold(text)):
        return whole
    paths = [path for part in text.split(",") for path in _mentions(_trimmed(part))]
    if not paths:
        place = _trimmed(text)
        return "" if place in _NO_PLACE else place
    # The first one named, unless a later one lies within it: `Caracas, Altamira`.
    return max((path for path in paths if f"{path}/".startswith(f"{paths[0]}/")), key=len)


def is_known_place(text: str) -> bool:
    """The whole text, without a slip: `Valencia` is a place, and `Ana Valencia` is not."""
    name = fold(text).removeprefix("estado ").removeprefix("edo ")
    return name in _known_places() or f"estado {name}" in _known_places()


@lru_cache(maxsize=16_384)
def is_place_of_care(text: str) -> bool:
    """Somewhere that people are taken to. `Frente al hospital` is somebody's address."""
    return bool(_IN_CARE.match(_ARTICLE.sub("", fold(text).removeprefix("en "))))


def place_name(path: str) -> str:
    return path.rpartition("/")[2]


def _trimmed(text: str) -> str:
    return _FILLER.sub("", fold(text))


def _mentions(text: str) -> Iterator[str]:
    known = _known_places()
    whole = known.get(text) or _without_articles().get(text)
    if not whole and len(text) >= _SHORTEST_WITH_SLIP - 1:
        slip = process.extractOne(text, known.keys(), scorer=OSA.distance, score_cutoff=1)
        whole = known[slip[0]] if slip and len(slip[0]) >= _SHORTEST_WITH_SLIP else None
    if whole:
        yield whole
        return
    words, start = text.split(), 0
    while start < len(words):
        ends = range(min(start + _LONGEST, len(words)), start, -1)
        end = next((n for n in ends if " ".join(words[start:n]) in known), 0)
        name = " ".join(words[start:end])
        if name and not _is_only_a_name(" ".join(words[:start]), name):
            yield known[name]
        start = end or start + 1


def _is_only_a_name(before: str, name: str) -> bool:
    """Edificio Valencia may be anywhere. Hospital Pariata is in that town; a state says less."""
    if _NAMES_A_WAY(before):
        return True
    is_state = _known_places()[name].count("/") == 1
    said_to_be = {before.rpartition(" ")[2], name.partition(" ")[0]} & {"estado", "edo", "en"}
    return is_state and not said_to_be and bool(_IN_A_NAME(before))


@cache
def _known_places() -> dict[str, str]:
    text = files("compuerta.persons").joinpath("locations.yml").read_text("utf-8")
    return dict(_spellings(yaml.load(text, yaml.CSafeLoader), ""))


@cache
def _without_articles() -> dict[str, str]:
    return {_ARTICLE.sub("", name): path for name, path in _known_places().items()}


def _spellings(entry: Any, parent: str) -> Iterator[tuple[str, str]]:
    if isinstance(entry, list):
        for item in entry:
            yield from _spellings(item, parent)
        return
    for names, inner in ({entry: []} if isinstance(entry, str) else entry).items():
        spellings = [fold(name) for name in names.split("|")]
        path = f"{parent}/{spellings[0]}"
        yield from ((spelling, path) for spelling in spellings)
        yield from _spellings(inner, path)
