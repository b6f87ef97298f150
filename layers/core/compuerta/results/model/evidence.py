"""What a document says about itself, besides its rows."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from compuerta.messages import Message


class PageGap(NamedTuple):
    """Printed page numbers that the file lacks."""

    beside: int  # the file's page where it shows
    first: int
    last: int


class TeamScore(NamedTuple):
    team: str
    points: float


class Doubt(NamedTuple):
    """A cell of a scan that OCR's readings do not agree on."""

    page: int
    line: int
    field: str  # of the row that is printed there
    value: str  # that the field was given
    read: str  # the word, as it was taken
    other: str  # as it might be instead; empty if it is merely unclear


@dataclass(slots=True)
class Evidence:
    page_gaps: list[PageGap] = field(default_factory=list)
    inserts: list[int] = field(default_factory=list)  # pictures that the page numbers leave out
    course_proofs: list[Message] = field(default_factory=list)  # where headings give no course
    team_scores: list[TeamScore] = field(default_factory=list)  # as printed, table after table
    diving_points: float = 0
    entry_pages: list[int] = field(default_factory=list)  # nothing shows that their rows were swum
    foreign_pages: list[int] = field(default_factory=list)  # each opens a report of another name
    # Those that OCR read, each with the degrees anticlockwise that turn it upright.
    scanned_pages: dict[int, float] = field(default_factory=dict)
    doubts: list[Doubt] = field(default_factory=list)
    prints_private_data: bool = False  # that no row keeps, such as phones

    @classmethod
    def as_stored(cls, values: dict[str, Any]) -> "Evidence":
        return cls(
            [PageGap(*map(int, gap)) for gap in values.get("page_gaps", ())],
            [int(page) for page in values.get("inserts", ())],
            [
                Message(code=proof["code"], parameters=dict(proof["parameters"]))
                for proof in values.get("course_proofs", ())
            ],
            [TeamScore(str(team), float(points)) for team, points in values.get("team_scores", ())],
            float(values.get("diving_points", 0)),
            [int(page) for page in values.get("entry_pages", ())],
            [int(page) for page in values.get("foreign_pages", ())],
            scanned_pages={
                int(n): float(turn) for n, turn in values.get("scanned_pages", {}).items()
            },
            doubts=[Doubt(*doubt) for doubt in values.get("doubts", ())],
            prints_private_data=bool(values.get("prints_private_data")),
        )
