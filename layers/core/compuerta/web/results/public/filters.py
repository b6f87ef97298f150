"""How templates write times, age groups, splits and marks."""

import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from compuerta.results.model.canon import Status
from compuerta.results.model.clock import clock
from compuerta.results.model.report import Split
from compuerta.results.queries.selecting import PAGE_SIZE
from compuerta.web.words import Words

_MOST_MILESTONES = 4  # one line on the narrowest phone
_MARK = re.compile(r"\S{1,4}")


class Mark(NamedTuple):
    sign: str
    meaning: str


def time(time_ms: int | None, words: Words) -> str:
    return clock(time_ms).replace(".", words.texts["format.decimal"])


def ages(label: str | None, words: Words) -> str:
    """`8&under` and `14` in words. Any other label is as it was printed."""
    if re.fullmatch("[0-9]{1,2}", label or ""):
        return words("results.aged", age=label)
    return re.sub("([0-9]+)&under", lambda n: words("results.or_under", age=n[1]), label or "")


def milestones(splits: list[Split]) -> list[Split]:
    """A few of a long race's splits, evenly spaced and without its finish. Of a short one, all."""
    if len(splits) <= 2 * _MOST_MILESTONES:
        return splits
    step = -(-len(splits) // (_MOST_MILESTONES + 1))
    step += step % 2  # so that fifties give whole hundreds
    return splits[step - 1 : -1 : step]


def page_of(rank: int) -> int:
    return (rank - 1) // PAGE_SIZE + 1


def legend(swims: Iterable[Any], words: Words) -> list[Mark]:
    """What each abbreviation beside these swims means."""
    statuses, printed, has_exhibition = set(), set(), False
    for swim in swims:
        statuses.add(getattr(swim, "status", Status.VALID))
        has_exhibition |= swim.exhibition
        remark = (getattr(swim, "remark", None) or "").split()
        printed |= set(remark) if all(map(_MARK.fullmatch, remark)) else set()
    marks = [
        Mark(words.label("status_mark", status), words.label("status", status))
        for status in Status
        if status in statuses and status != Status.VALID
    ]
    marks += [Mark("EXH", words("mark.exhibition"))] * has_exhibition
    for signs, key in (({"q", "Q"} & printed, "qualified"), (printed - {"q", "Q"}, "printed")):
        marks += [Mark(", ".join(sorted(signs)), words(f"mark.{key}"))] * bool(signs)
    return marks


FILTERS: dict[str, Callable[..., Any]] = {
    "time": time,
    "ages": ages,
    "milestones": milestones,
    "page_of": page_of,
    "legend": legend,
}
