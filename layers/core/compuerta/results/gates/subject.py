"""What a gate is given, and what it gives back."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from compuerta.messages import Message, message
from compuerta.results.model.report import Athlete, Event, Leg, Report, Swim
from compuerta.results.model.rows import Row
from compuerta.results.model.scopes import Profile
from compuerta.results.model.scoring import expected_points

# Each row at fault, and what is wrong with it: a message, or a value as it was read. No row means
# the document as a whole.
Flags = Iterator[tuple[Row | None, Message | str]]


@dataclass
class Subject:
    report: Report
    profile: Profile = field(default_factory=Profile)
    club_aliases: Mapping[str, str] = field(default_factory=dict)  # folded alias to final name
    pdf: bytes | None = None  # for the second reader
    has_competition_id: bool = False  # so it need not name its meet
    doubtful_pages: set[int] = field(default_factory=set)  # where an earlier gate blocked

    @cached_property
    def expected_points(self) -> dict[int, float]:
        return expected_points(self.report, self.profile)

    def people(self) -> Iterator[Swim | Leg | Athlete]:
        """Every row that can create an athlete."""
        yield from self.report.individual_swims()
        yield from self.report.legs()
        yield from self.report.legs_without_team
        yield from self.report.athletes_without_swims

    def swims_with_events(self) -> Iterator[tuple[Swim, Event]]:
        events = self.report.events
        return ((s, events[s.event_name]) for s in self.report.swims if s.event_name in events)


def seconds(time_ms: int) -> Message:
    return message("detail.seconds", seconds=time_ms / 1000)
