"""Handles for a report's rows, by which findings name them and corrections find them again."""

import hashlib
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, NotRequired, TypedDict

from compuerta.messages import Message, in_english
from compuerta.names.folding import fold
from compuerta.results.model.report import (
    NOWHERE,
    Athlete,
    Box,
    Club,
    Event,
    Leg,
    Report,
    Swim,
    UnreadLine,
)

Row = Swim | Leg | Event | UnreadLine | Athlete | Club


class RowReference(TypedDict):
    row: str
    table: str
    event_name: str
    name: str
    page_number: int | None
    line_number: int | None
    box: Box | None
    detail: str  # in English
    detail_message: NotRequired[Message | None]  # the same for any language, if it has words


class Located(NamedTuple):
    handle: str
    row: Row
    table: str
    event_name: str
    name: str

    def reference(self, detail: Message | str = "") -> RowReference:
        spot = getattr(self.row, "spot", NOWHERE)
        return RowReference(
            row=self.handle,
            table=self.table,
            event_name=self.event_name,
            name=self.name,
            page_number=spot.page,
            line_number=spot.line,
            box=spot.box,
            detail=in_english(detail),
            detail_message=None if isinstance(detail, str) else detail,
        )


WHOLE_DOCUMENT = Located("document", UnreadLine("", "", "", NOWHERE), "metadata", "", "")


def locate_rows(report: Report) -> Iterator[Located]:
    """A handle comes from what a row says, not from where it is, so it outlasts a new layout."""
    seen: Counter[str] = Counter()
    for row, table, event_name, name, *rest in _described(report):
        content = "|".join([table, fold(event_name), fold(name), *map(str, rest)])
        digest = hashlib.sha256(content.encode()).hexdigest()[:10]
        seen[digest] += 1
        handle = digest if seen[digest] == 1 else f"{digest}-{seen[digest]}"
        yield Located(handle, row, table, event_name, name)


def _described(report: Report) -> Iterator[tuple[Row, str, str, str, object]]:
    for event in report.events.values():
        yield event, "event", event.name, event.name, ""
    for swim in report.swims:
        table = "relay_team" if swim.is_relay else "result"
        yield swim, table, swim.event_name, swim.name, (fold(swim.club), swim.time_ms)
        for leg in swim.legs:
            yield leg, "relay_swimmer", swim.event_name, leg.name, (fold(swim.club), leg.order)
    for leg in report.legs_without_team:
        yield leg, "relay_swimmer", "", leg.name, leg.order
    for line in report.unread:
        yield line, "debug_unparsed_lines", line.event_name, line.text, ""
    for athlete in report.athletes_without_swims:
        yield athlete, "athlete", "", athlete.name, fold(athlete.club)
    for club in report.club_details:
        yield club, "club", "", club.name, ""
