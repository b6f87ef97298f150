"""One MEET's results, as swims."""

from collections.abc import Iterator

from compuerta.results.formats.structured.assembly import set_times
from compuerta.results.formats.structured.lenex import extensions, values
from compuerta.results.formats.structured.lenex.elements import Attributes, MeetElement, Result
from compuerta.results.formats.structured.lenex.rankings import Rankings
from compuerta.results.formats.structured.values import Person, at_line, milliseconds
from compuerta.results.model.canon import Status
from compuerta.results.model.listings import Listing
from compuerta.results.model.report import Meet, Split, Swim, UnreadLine

# Heats that are swum apart from the event that ranks them, such as the fastest ones, at night.
_PART_OF_ANOTHER = ("FHT", "EXTRAHEATS")
_REJECTED_ENTRY = "RJC"


class MeetReader:
    def __init__(self, element: MeetElement, part: int) -> None:
        self._element, get = element, element.attributes.get
        dates = [*(s.get("date") for s in element.sessions), *get(extensions.DAYS, "").split()]
        days = sorted(filter(None, map(values.day_of, dates)))
        first, last = (days[0], days[-1]) if days else (None, None)
        name, city = " ".join(get("name", "").split()), get("city", "").strip(" ?")
        self.meet = Meet(
            name, first, last, first.year if first else None, city, element.venue.strip()
        )
        self.unread: list[UnreadLine] = []
        self._age_rule = element.age_date.get("type", "YEAR")
        self._age_day = values.day_of(element.age_date.get("value")) or first
        self._people: dict[int, Person] = {}  # by the `id()` of their attributes
        self._clubs: dict[int, str] = {}
        self._events: dict[str, Rankings | None] = {}  # none for a stroke that we do not keep
        self._parents: dict[str, str] = {}
        for event in element.events:
            stroke, event_id = values.stroke_of(event.style), event.attributes.get("eventid", "")
            self._events[event_id] = (
                Rankings(event, stroke, get("course", ""), part) if stroke else None
            )
            if event.attributes.get("round") in _PART_OF_ANOTHER:
                self._parents[event_id] = event.attributes.get("preveventid", "")

    def read(self) -> bool:
        """Returns whether the meet has any result."""
        for result in self._element.results:
            try:
                self._read_result(result)
            except (ValueError, LookupError):
                self._cannot_read(result, "bad_record")
        self._element.results = []
        return bool(self.unread) or any(listing.swims for listing in self.listings())

    def listings(self) -> Iterator[Listing]:
        return (listing for event in self._events.values() if event for listing in event.listings)

    def _read_result(self, result: Result) -> None:
        get = result.attributes.get
        code, time_ms = get("status", ""), milliseconds(get("swimtime", ""))
        status, result_id = values.STATUSES.get(code, Status.UNKNOWN), get("resultid", "")
        event_id = result.attributes["eventid"]
        event = self._events[event_id]
        if event_id in self._parents and event and result_id not in event.ranked:
            event = self._events.get(self._parents[event_id]) or event
        if not time_ms and (status == Status.VALID or code == _REJECTED_ENTRY):
            if not (event and result_id in event.ranked):
                return  # a reserve for a final, or a race not yet swum
            status = Status.UNKNOWN
        if event is None:
            self._cannot_read(result, "other_stroke")
            return
        if result.is_relay != event.is_relay:
            raise ValueError(result)
        swim = self._swim(result, event.legs)
        swim.status, swim.heat = status, self._element.finals.get(get("heatid", ""), "")
        swim.exhibition = code == "EXH" or result.owner.get("status") == "EXHIBITION"
        set_times(swim, time_ms, milliseconds(get("entrytime", "")), counts=status == Status.VALID)
        if points := get("points"):
            swim.performance_points = values.number_of(points.partition(".")[0])
        if reaction := get("reactiontime"):
            swim.reaction_ms = values.reaction_ms(reaction)
        if comment := get("comment"):
            swim.remark = values.remark_of(comment, code)
        if result.splits:
            swim.splits = _splits(result.splits, event.distance, time_ms)
        event.add(result_id, swim)

    def _swim(self, result: Result, legs: int) -> Swim:
        if (club := self._clubs.get(id(result.club))) is None:
            club = self._clubs[id(result.club)] = values.club_name(result.club)
        if not result.is_relay:
            return self._person(result.owner).swim(club, result.line)
        team = Swim("", values.team_name(result.owner, club), club, True, spot=at_line(result.line))
        for position, line in result.positions:
            order = values.number_of(position.get("number"))
            athlete = self._element.athletes.get(position.get("athleteid", "?"))
            if order and order <= legs and athlete:  # a reserve is numbered -1
                reaction_ms = values.reaction_ms(position.get("reactiontime", ""))
                team.legs.append(self._person(athlete).leg(order, line, reaction_ms))
        team.legs.sort(key=lambda leg: leg.order or 0)
        return team

    def _person(self, athlete: Attributes) -> Person:
        if (person := self._people.get(id(athlete))) is None:
            person = values.person_of(athlete, self._age_rule, self._age_day)
            self._people[id(athlete)] = person
        return person

    def _cannot_read(self, result: Result, reason: str) -> None:
        who = values.club_name(result.club) if result.is_relay else self._person(result.owner).name
        text = f"{who}  {result.attributes.get('swimtime', '')}".strip()
        self.unread.append(UnreadLine(text, reason, "", at_line(result.line)))


def _splits(given: list[Attributes], distance: int, time_ms: int | None) -> list[Split]:
    """With the finish, as other formats have them. Lenex leaves it to the result."""
    splits = [
        tuple.__new__(Split, (at, split_ms))
        for split in given
        if (split_ms := milliseconds(split["swimtime"]))
        and (at := values.number_of(split["distance"]))
    ]
    splits.sort()
    if splits and time_ms and splits[-1].distance < distance:
        splits.append(tuple.__new__(Split, (distance, time_ms)))
    return splits
