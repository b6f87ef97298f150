"""The team scores that a document prints, and the points that its divers earned."""

import re

from compuerta.results.formats.pdf.evidence.seen import SeenPage
from compuerta.results.model.evidence import TeamScore

_TITLES = ("Team Rankings", "Team Scores", "Scores - ", "Puntajes", "Puntuaciones")
_POINTS = r"\d{1,5}(?:[.,] ?\d\d?)?"
_SCORE = re.compile(
    rf"(?<=[\t\n])\d{{1,3}}\.\s([^\t\n]*[^\W\d][^\t\n]*)[\t\n]({_POINTS})(?![^\t\n])"
)
# A place with no point after it, then the team twice: in full, and as its rows call it.
_TWICE_NAMED = re.compile(
    rf"(?<=[\t\n])\d{{1,3}}\t\D[^\t\n]*\t(\d?[^\W\d][^\t\n]*)\t({_POINTS})(?![^\t\n])"
)
# No time is printed with three digits of seconds. A number before a name is a place.
_DIVER = re.compile(
    r"[\t ]J?\d{3}[.,]\d\d(?:\s?[^\s\d]{1,5})?\t"
    r"(\d\d?(?:\s?[.,]\s?(?:0|00|5|50|33|67))?)(?=\n|\Z|\t(?![^\W\d][^\t\n]*\t))"
)


def team_scores(pages: list[SeenPage]) -> list[TeamScore]:
    scores: list[TeamScore] = []
    goes_on = False  # a table that ends a page may go on overleaf, with no title
    for page in pages:
        starts = [0] if goes_on else [at for t in _TITLES if (at := page.text.find(t)) >= 0]
        table = page.text[min(starts) :] if starts else ""
        found = _SCORE.findall(table) or ([] if goes_on else _TWICE_NAMED.findall(table))
        scores += [TeamScore(team, _number(points)) for team, points in found]
        goes_on = bool(found) and page.text.endswith(found[-1][1]) and bool(_SCORE.search(table))
    return scores


def diving_points(pages: list[SeenPage]) -> float:
    on_pages = (_DIVER.findall(page.text) for page in pages if "Diving" in page.text)
    return sum(_number(points) for found in on_pages for points in found)


def _number(text: str) -> float:
    return float("".join(text.split()).replace(",", "."))
