"""Each function spoils a sound file in one way, or gives None if that way does not apply to it."""

import random
import re
import subprocess
import tempfile
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from benchmarks.spoiling.drawing import Cell, bound, cells_of, drawn, scanned, with_page
from benchmarks.spoiling.reading import Judged, judge
from compuerta.pdf.document import read_pages
from compuerta.results.formats.pdf.evidence.seen import seen_page
from compuerta.results.model.report import Meet, Swim

_TRIES = 3


class Spoiled(NamedTuple):
    pdf: bytes
    what: str
    # False where what is left is just what a whole, shorter document would print. This is decided
    # from the sound file, before the gates see the spoiled one.
    leaves_a_trace: bool = True
    as_printed: bytes | None = None  # the sound file, if only its reading is spoiled


Spoil = Callable[[Judged, random.Random, list[Judged]], Spoiled | None]
Edit = Callable[[list[Cell], Swim, Judged, random.Random], tuple[str, bool] | None]


def _printed(sound: Judged) -> list[Swim]:
    return [swim for swim in sound.report.swims if swim.spot.box and not swim.beside_final]


def _list_of(swim: Swim, sound: Judged) -> list[Swim]:
    return [other for other in _printed(sound) if other.event_name == swim.event_name]


def _is_outranked(lost: list[Swim], sound: Judged) -> bool:
    """Whether a row that stays is placed behind one that goes."""
    best: dict[str, int] = {}
    for swim in lost:
        if swim.place:
            best[swim.event_name] = min(swim.place, best.get(swim.event_name, swim.place))
    gone = set(map(id, lost))
    staying = (swim for swim in _printed(sound) if id(swim) not in gone and swim.place)
    return any(s.event_name in best and (s.place or 0) > best[s.event_name] for s in staying)


def drop_page(sound: Judged, luck: random.Random, _: list[Judged]) -> Spoiled | None:
    if sound.pages < 2:
        return None
    number = luck.choice(sorted({swim.spot.page or 1 for swim in _printed(sound)}))
    own, *later = map(
        seen_page, read_pages(bound((sound.pdf, list(range(number - 1, sound.pages))[:2])))
    )
    is_counted = (own.total or 1) > 1 or (own.number and any((p.number or 1) > 1 for p in later))
    lost = [swim for swim in _printed(sound) if swim.spot.page == number]
    has_trace = bool(is_counted) or _is_outranked(lost, sound)
    return Spoiled(with_page(sound.pdf, number, None), f"page {number}", has_trace)


def scan_page(sound: Judged, luck: random.Random, _: list[Judged]) -> Spoiled | None:
    if sound.pages < 2:
        return None
    number = luck.choice(_printed(sound)).spot.page or 1
    return Spoiled(with_page(sound.pdf, number, scanned(sound.pdf, number)), f"page {number}")


def _on_a_page(edit: Edit) -> Spoil:
    """Edit the page of a row chosen by lot, once it is known to read the same when redrawn."""

    def spoil(sound: Judged, luck: random.Random, _: list[Judged]) -> Spoiled | None:
        for _try in range(_TRIES):
            swim = luck.choice(_printed(sound))
            number = swim.spot.page or 1
            cells = cells_of(sound.pdf, number)
            if (done := edit(cells, swim, sound, luck)) and _survives_redrawing(sound, number):
                pdf = with_page(sound.pdf, number, drawn(cells))
                return Spoiled(pdf, f"page {number}, {done[0]}", done[1])
        return None

    return spoil


@cache
def _survives_redrawing(sound: Judged, number: int) -> bool:
    control = judge(sound.name, with_page(sound.pdf, number, drawn(cells_of(sound.pdf, number))))
    return not (control.blockers or control.difference_from(sound))


def overlook_row(sound: Judged, luck: random.Random, others: list[Judged]) -> Spoiled | None:
    """The page has the row, and the reader takes no notice of it."""
    dropped = _on_a_page(_drop_row)(sound, luck, others)
    return dropped and dropped._replace(leaves_a_trace=True, as_printed=sound.pdf)


def _row(cells: list[Cell], swim: Swim) -> list[Cell]:
    return [cell for cell in cells if swim.spot.box and cell.is_in(swim.spot.box)]


def _drop_row(cells: list[Cell], swim: Swim, sound: Judged, _: random.Random) -> tuple[str, bool]:
    """With its legs and splits, which stand between it and the next row."""
    assert swim.spot.box
    left, bottom, right, top = swim.spot.box
    below = [c for c in cells if c.y < bottom and left - 8 <= c.lefts[0] <= right]
    floor, rivals = bottom, [s for s in _printed(sound) if s.spot.page == swim.spot.page]
    for y in sorted({round(cell.y) for cell in below}, reverse=True):
        line = [cell for cell in below if round(cell.y) == y]
        is_leg = any(leg.spot.box and line[0].is_in(leg.spot.box) for leg in swim.legs)
        text = " ".join(word for cell in line for word in cell.words)
        is_splits = re.search(r"\d[.,]\d|\dm:", text) and not re.search(r"[^\W\d]{3}", text)
        if not (is_leg or is_splits) or any(_row(line, rival) for rival in rivals):
            break
        floor = y - 1
    gone = [*_row(cells, swim), *(cell for cell in below if floor < cell.y < top)]
    cells[:] = [cell for cell in cells if not any(cell is other for other in gone)]
    return f"place {swim.place} of {swim.event_name}", _is_outranked([swim], sound)


def _drop_heading(
    cells: list[Cell], swim: Swim, sound: Judged, _: random.Random
) -> tuple[str, bool] | None:
    heading = sound.report.events[swim.event_name].spot
    if heading.page != swim.spot.page or not heading.box:
        return None
    cells[:] = [cell for cell in cells if not cell.is_in(heading.box)]
    return f"the heading of {swim.event_name}", True


def _shift_column(
    cells: list[Cell], swim: Swim, sound: Judged, luck: random.Random
) -> tuple[str, bool] | None:
    """Sideways, by up to the way to its neighbour, in every row of the page but not its label."""
    if len(row := _row(cells, swim)) < 2:
        return None
    chosen, neighbour = luck.choice([*pairwise(row), *pairwise(row[::-1])])
    across = luck.uniform(0.3, 1) * (neighbour.lefts[0] - chosen.lefts[0])
    left, right = chosen.lefts[0], chosen.rights[-1]
    rows = [_row(cells, s) for s in _printed(sound) if s.spot.page == swim.spot.page]
    for cell in {id(cell): cell for cells_ in rows for cell in cells_}.values():
        if abs(cell.lefts[0] - left) < 1 or abs(cell.rights[-1] - right) < 1:
            cell.move(across)
    return f"the column at {left:.0f} by {across:.0f}", True


def _swap_times(
    cells: list[Cell], swim: Swim, sound: Judged, luck: random.Random
) -> tuple[str, bool] | None:
    """Of two rows that one list places."""
    rivals = [
        other
        for other in _list_of(swim, sound)
        if other.spot.page == swim.spot.page and other.place and other.time_ms != swim.time_ms
    ]
    if not (swim.place and swim.time_ms and rivals):
        return None
    rival = luck.choice(rivals)
    found = [
        [(c, at) for c in _row(cells, s) for at, word in enumerate(c.words) if word == s.time_text]
        for s in (swim, rival)
    ]
    if not all(found):
        return None
    (one, at), (other, other_at) = found[0][-1], found[1][-1]
    one.words[at], other.words[other_at] = rival.time_text, swim.time_text
    return f"places {swim.place} and {rival.place} of {swim.event_name}", True


def _glue_cells(
    cells: list[Cell], swim: Swim, _: Judged, luck: random.Random
) -> tuple[str, bool] | None:
    """Two neighbours become one string, with no space between them."""
    if len(row := _row(cells, swim)) < 2:
        return None
    first, second = luck.choice(list(pairwise(row)))
    second.move(first.rights[-1] - second.lefts[0])
    first.words[-1:] = [first.words[-1] + second.words[0], *second.words[1:]]
    first.lefts += second.lefts[1:]
    first.rights[-1:] = second.rights
    cells[:] = [cell for cell in cells if cell is not second]
    return f"cells {row.index(first) + 1} and {row.index(first) + 2}", True


def bind_meets(sound: Judged, luck: random.Random, others: list[Judged]) -> Spoiled | None:
    """After it comes another meet: of the same program, if there is one."""
    rivals = [other for other in others if _are_apart(other.report.meet, sound.report.meet)]
    alike = [other for other in rivals if other.report.program == sound.report.program]
    if not rivals:
        return None
    other = luck.choice(alike if alike and luck.random() < 0.75 else rivals)
    return Spoiled(bound((sound.pdf, None), (other.pdf, None)), f"with {other.name}")


def _are_apart(meet: Meet, other: Meet) -> bool:
    days = (
        abs(meet.start_date - other.start_date).days if meet.start_date and other.start_date else 0
    )
    return meet.name != other.name or days > 14


def _resaved_by(*command: str) -> Spoil:
    def spoil(sound: Judged, *_: object) -> Spoiled:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "in.pdf").write_bytes(sound.pdf)
            subprocess.run(command, cwd=folder, check=True, capture_output=True)
            return Spoiled(Path(folder, "out.pdf").read_bytes(), "re-saved")

    return spoil


SPOILS: dict[str, Spoil] = {
    "drop-page": drop_page,
    "scan-page": scan_page,
    "drop-row": _on_a_page(_drop_row),
    "overlook-row": overlook_row,
    "drop-heading": _on_a_page(_drop_heading),
    "shift-column": _on_a_page(_shift_column),
    "swap-times": _on_a_page(_swap_times),
    "glue-cells": _on_a_page(_glue_cells),
    "bind-meets": bind_meets,
    "ghostscript": _resaved_by("gs", "-q", "-sDEVICE=pdfwrite", "-o", "out.pdf", "in.pdf"),
    "pdftocairo": _resaved_by("pdftocairo", "-pdf", "in.pdf", "out.pdf"),
}
ONCE = ("ghostscript", "pdftocairo")  # they draw no lots
