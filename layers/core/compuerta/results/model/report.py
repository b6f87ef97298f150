"""What a results document says. Readers build it; gates, corrections and the loader use it.

Fields that take a value of the canon are plain strings: a folder written by other tools may hold
anything, and it is a gate's job to say so.
"""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple

from compuerta.results.model.ages import AgeBand, age_band
from compuerta.results.model.canon import (
    COURSE_IN_EVENT_NAME,
    USUAL_LEGS,
    Course,
    Method,
    NameOrder,
    Round,
    Status,
)
from compuerta.results.model.evidence import Evidence

# Left, bottom, right, top, in the page's own unrotated coordinates (PDF user space).
Box = tuple[float, float, float, float]


class Spot(NamedTuple):
    """Where a row is printed. Pages, and lines within a page, count from 1."""

    page: int | None = None
    line: int | None = None
    box: Box | None = None


NOWHERE = Spot()


@dataclass(slots=True)
class Event:
    """One round of one race for one age group. Its name is only for joining and for showing."""

    name: str  # unique in its report: `women 20-24 400 LC Meter freestyle`
    gender: str
    distance: int | None  # the whole race, in the course's unit: 200 for 4x50
    stroke: str
    course: str = Course.UNKNOWN
    age_group: str = ""  # `20-24`, `80+`, `10&under`, `14`, or a printed label; empty if open
    round: str = Round.TIMED_FINAL
    number: str = ""
    spot: Spot = NOWHERE
    day: date | None = None  # if it is printed, or the meet lasted one day
    legs: int | None = None  # swimmers in a relay team
    time_trial: bool = False
    note: str = ""  # the heading's other words, which may be all that tells two events apart
    part: int = 0  # its meet, in a file that binds several: an index of `Report.meets`

    def __post_init__(self) -> None:
        """A relay has four legs unless it says otherwise, and any other race has none."""
        self.legs = (self.legs or USUAL_LEGS) if self.is_relay else None

    @property
    def ages(self) -> AgeBand:
        return age_band(self.age_group)

    @property
    def is_relay(self) -> bool:
        return self.stroke.endswith("_relay")

    def plain_name(self) -> str:
        """Its name, unless another event of the report needs telling from it."""
        course = COURSE_IN_EVENT_NAME.get(self.course, "")
        round_ = "" if self.round == Round.TIMED_FINAL else self.round
        parts = (self.gender, self.age_group, str(self.distance or ""), course, self.stroke, round_)
        return " ".join(filter(None, parts))


class Split(NamedTuple):
    distance: int  # from the start of the race, in the course's unit
    time_ms: int  # from the start of the race


class Placing(NamedTuple):
    """A swim's place in one printed list of its race and round."""

    age_group: str  # empty for the overall list
    place: int
    points: float | None = None  # team points


@dataclass(slots=True)
class Leg:
    """A swimmer of a relay team. Alternates are not legs."""

    order: int | None
    name: str
    gender: str = ""
    age: int | None = None
    birth_year: int | None = None
    reaction_ms: int | None = None
    spot: Spot = NOWHERE
    birth_date: date | None = None
    licence: str = ""


@dataclass(slots=True)
class Swim:
    """One athlete's or one relay team's time at one moment, however many lists print it.

    Its event is the list that awards it team points, or else the narrowest that ranks it.
    """

    event_name: str
    name: str  # the athlete's, or the team's: `Delfines A`
    club: str = ""
    is_relay: bool = False
    status: str = Status.VALID
    time_text: str = ""  # as printed
    time_ms: int | None = None
    place: int | None = None
    points: float | None = None  # team points, which add up to standings
    exhibition: bool = False
    judges_decision: bool = False
    seed_text: str = ""
    seed_ms: int | None = None
    gender: str = ""
    age: int | None = None
    birth_year: int | None = None  # printed, or the meet's year less the age
    category: str = ""  # a school year or para class printed beside the name
    heat: str = ""  # the part of the event that it is ranked in, if any: `A`, `B`
    reaction_ms: int | None = None
    remark: str = ""  # a reason for disqualification, or marks such as a record
    club_is_inferred: bool = False
    time_is_corrected: bool = False  # by a steward, so the page may say otherwise
    legs: list[Leg] = field(default_factory=list)
    splits: list[Split] = field(default_factory=list)
    spot: Spot = NOWHERE  # its box holds the printed time
    performance_points: float | None = None  # World Aquatics, Rudolph and the like: never added up
    other_placings: list[Placing] = field(default_factory=list)  # in lists besides its event's
    beside_final: bool = False  # no list ranks it: its time is printed beside the next round's
    nation: str = ""
    birth_date: date | None = None  # this and the licence are never published
    licence: str = ""


class Athlete(NamedTuple):
    name: str
    gender: str
    club: str
    birth_year: int | None


class Club(NamedTuple):
    name: str
    short_name: str = ""
    city: str = ""
    region: str = ""


class UnreadLine(NamedTuple):
    text: str
    reason: str  # a key of the catalogue's table `unread`, or another tool's words
    event_name: str
    spot: Spot


@dataclass(slots=True)
class Meet:
    name: str = ""
    start_date: date | None = None
    end_date: date | None = None
    year: int | None = None
    city: str = ""
    venue: str = ""

    @property
    def only_day(self) -> date | None:
        return self.start_date if self.start_date == self.end_date else None


@dataclass(slots=True)
class Report:
    meet: Meet = field(default_factory=Meet)
    events: dict[str, Event] = field(default_factory=dict)  # by name, in printed order
    swims: list[Swim] = field(default_factory=list)
    unread: list[UnreadLine] = field(default_factory=list)
    name_order: str = NameOrder.FAMILY_GIVEN
    later_meets: list[Meet] = field(default_factory=list)  # bound after it in the same file
    format: str = ""  # its name in the registry
    method: str = Method.CURATED
    program: str = ""
    # How each printed line was used: `result`, `detail` (part of one), `furniture`, `unread`.
    line_counts: dict[str, int] = field(default_factory=dict)
    evidence: Evidence = field(default_factory=Evidence, compare=False)
    pdf_name: str = ""
    pdf_sha256: str = ""
    parser_version: str = ""
    # Only folders written by other tools have these.
    club_details: list[Club] = field(default_factory=list)
    athletes_without_swims: list[Athlete] = field(default_factory=list)
    legs_without_team: list[Leg] = field(default_factory=list)

    @property
    def meets(self) -> list[Meet]:
        return [self.meet, *self.later_meets]

    def parts(self) -> list["Report"]:
        """A report for each of its meets that has events. They share their rows with this one."""
        if not self.later_meets:
            return [self]
        parts = []
        for part, meet in enumerate(self.meets):
            events = {n: replace(e, part=0) for n, e in self.events.items() if e.part == part}
            swims = [swim for swim in self.swims if swim.event_name in events]
            parts.append(replace(self, meet=meet, later_meets=[], events=events, swims=swims))
        return [part for part in parts if part.events] or parts[:1]

    def individual_swims(self) -> list[Swim]:
        return [swim for swim in self.swims if not swim.is_relay]

    def relays(self) -> list[Swim]:
        return [swim for swim in self.swims if swim.is_relay]

    def legs(self) -> list[Leg]:
        return [leg for swim in self.swims for leg in swim.legs]

    def swims_by_event(self) -> dict[str, list[Swim]]:
        grouped: dict[str, list[Swim]] = {name: [] for name in self.events}
        for swim in self.swims:
            grouped.setdefault(swim.event_name, []).append(swim)
        return grouped

    def athletes(self) -> list[Athlete]:
        """Everyone named, once per spelling."""
        named = [Athlete(s.name, s.gender, s.club, s.birth_year) for s in self.individual_swims()]
        for team in self.relays():
            named += [Athlete(leg.name, leg.gender, team.club, leg.birth_year) for leg in team.legs]
        return list(dict.fromkeys(named + self.athletes_without_swims))

    def clubs(self) -> list[Club]:
        names = [swim.club for swim in self.swims] + [a.club for a in self.athletes_without_swims]
        clubs = {name: Club(name) for name in names if name}
        return list((clubs | {club.name: club for club in self.club_details}).values())

    def placings(self, swim: Swim) -> list[Placing]:
        """Its place in every list that ranks it, its event's first."""
        event = self.events.get(swim.event_name)
        own = [Placing(event.age_group, swim.place, swim.points)] if event and swim.place else []
        return own + swim.other_placings

    def counts(self) -> dict[str, int]:
        return {
            "events": len(self.events),
            "results": len(self.individual_swims()),
            "relays": len(self.relays()),
            "legs": len(self.legs()),
            "splits": sum(len(swim.splits) for swim in self.swims),
            "unread_lines": len(self.unread),
        }
