"""What a gate is given, and what it gives back."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from compuerta.results.model import Athlete, Event, Leg, Report, Swim
from compuerta.results.rows import Row
from compuerta.results.scopes import Profile

# Each row at fault and what is wrong with it. No row means the document as a whole.
Flags = Iterator[tuple[Row | None, str]]


@dataclass
class Subject:
    report: Report
    profile: Profile = field(default_factory=Profile)
    club_aliases: Mapping[str, str] = field(default_factory=dict)  # folded alias to final name
    pdf: bytes | None = None
    doubtful_pages: set[int] = field(default_factory=set)  # where an earlier gate blocked

    def people(self) -> Iterator[Swim | Leg | Athlete]:
        """Every row that can create an athlete."""
        yield from self.report.individual_swims()
        yield from self.report.legs()
        yield from self.report.legs_without_team
        yield from self.report.athletes_without_swims

    def swims_with_events(self) -> Iterator[tuple[Swim, Event]]:
        events = self.report.events
        return ((s, events[s.event_name]) for s in self.report.swims if s.event_name in events)
