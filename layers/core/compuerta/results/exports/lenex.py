"""A meet as Lenex 3: zipped XML. What is written for facts that a PDF lacks is in the docs."""

import io
import re
import zipfile
from collections import defaultdict
from importlib.metadata import PackageNotFoundError, version

from lxml import etree
from lxml.etree import _Element as Element

from compuerta.results.exports import lenex_values as values
from compuerta.results.exports.meet import ExportedMeet
from compuerta.results.queries.meets import LoadedEvent
from compuerta.results.queries.swims import EventResults, LoadedLeg, LoadedSwim

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_UNKNOWN_CITY = "?"
_CAVEATS = (
    " Made from a results PDF. A birthdate of 1 January stands for its year, which may be worked"
    " out from an age and be off by one. Sessions carry the meet's first day. "
)


def to_lenex(exported: ExportedMeet) -> bytes:
    root = etree.Element("LENEX", version="3.0")
    root.append(etree.Comment(_CAVEATS))
    constructor = _add(root, "CONSTRUCTOR", name="Compuerta", registration="", version=_version())
    _add(constructor, "CONTACT", name="Compuerta", email="")
    meet = _add(
        _add(root, "MEETS"),
        "MEET",
        name=exported.meet.name,
        city=exported.venue.city or _UNKNOWN_CITY,
        nation=exported.venue.nation or None,
        course=values.COURSES.get(exported.meet.course),
    )
    sessions, clubs = _add(meet, "SESSIONS"), _Clubs(_add(meet, "CLUBS"))
    races = _races(exported.results)
    for event_id, (number, groups) in enumerate(zip(_numbers(races), races, strict=True), start=1):
        session = _session(sessions, exported, groups[0][0].course)
        _add_event(_child(session, "EVENTS"), event_id, number, groups, clubs)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        xml = etree.tostring(root, xml_declaration=True, encoding="UTF-8", pretty_print=True)
        archive.writestr(zipfile.ZipInfo("results.lef"), xml, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def _version() -> str:
    try:
        return version("compuerta")
    except PackageNotFoundError:  # the layer holds the library without installing it
        return "layer"


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    given = {k: _NOT_XML.sub("\ufffd", str(v)) for k, v in attributes.items() if v is not None}
    return etree.SubElement(parent, tag, given)


def _child(parent: Element, tag: str) -> Element:
    found = parent.find(tag)
    return _add(parent, tag) if found is None else found


def _races(results: EventResults) -> list[EventResults]:
    """A Lenex event is one round of a race, with all its age groups."""
    races: dict[object, EventResults] = defaultdict(list)
    for event, swims in results:
        races[event.number, event.race, event.round].append((event, swims))
    return list(races.values())


def _numbers(races: list[EventResults]) -> list[int]:
    """The printed numbers, if every event has one. Otherwise their order."""
    printed = [re.match("[0-9]{1,6}", groups[0][0].number or "") for groups in races]
    numbers = [int(found[0]) for found in printed if found]
    return numbers if len(numbers) == len(races) else list(range(1, len(races) + 1))


def _session(sessions: Element, exported: ExportedMeet, course: str) -> Element:
    """One for each course: Lenex has no course on an event."""
    code = values.COURSES.get(course)
    for session in sessions:
        if session.get("course") == code:
            return session
    day = exported.meet.start_date
    return _add(sessions, "SESSION", number=len(sessions) + 1, date=day, course=code)


def _add_event(
    events: Element, event_id: int, number: int, groups: EventResults, clubs: "_Clubs"
) -> None:
    race = groups[0][0]
    gender = values.GENDERS[race.gender] if race.is_relay or race.gender != "mixed" else None
    round_ = values.ROUNDS.get(race.round)
    element = _add(events, "EVENT", eventid=event_id, number=number, gender=gender, round=round_)
    swimmers = race.legs or 1
    _add(
        element,
        "SWIMSTYLE",
        distance=(race.distance or 0) // swimmers,
        relaycount=swimmers,
        stroke=values.STROKES[race.stroke],
    )
    for position, (event, swims) in enumerate(groups, start=1):
        ages = values.ages_of(event)
        group = _add(
            _child(element, "AGEGROUPS"),
            "AGEGROUP",
            agegroupid=1000 * event_id + position,
            agemin=ages.least,
            agemax=ages.most,
            name=event.age_group,
            calculate="TOTAL" if ages.is_total else None,
        )
        rankings = _add(group, "RANKINGS")
        for order, swim in enumerate(swims, start=1):
            result_id = clubs.add_result(event, event_id, swim)
            _add(rankings, "RANKING", order=order, place=swim.place or -1, resultid=result_id)


class _Clubs:
    """The CLUBS tree. An athlete is listed once for each club that they swam for."""

    def __init__(self, element: Element) -> None:
        self._element = element
        self._clubs: dict[str | None, Element] = {}
        self._athletes: dict[tuple[str | None, int | None], Element] = {}
        self._results = 0

    def add_result(self, event: LoadedEvent, event_id: int, swim: LoadedSwim) -> int:
        self._results += 1
        owner = self._relay(event, swim) if swim.is_relay else self._athlete(swim.club, swim)
        result = _add(
            _child(owner, "RESULTS"),
            "RESULT",
            resultid=self._results,
            eventid=event_id,
            swimtime=values.swim_time(swim.time_ms),
            entrytime=swim.seed_ms and values.swim_time(swim.seed_ms),
            status=values.status_of(swim),
            reactiontime=values.reaction_time(swim.reaction_ms),
            comment=swim.remark,
        )
        for distance, time_ms in swim.splits:
            if distance != event.distance:  # the finish is the result's own time
                time = values.swim_time(time_ms)
                _add(_child(result, "SPLITS"), "SPLIT", distance=distance, swimtime=time)
        for leg in swim.legs:
            _add(
                _child(result, "RELAYPOSITIONS"),
                "RELAYPOSITION",
                number=leg.order,
                athleteid=self._athlete(swim.club, leg).get("athleteid"),
                reactiontime=values.reaction_time(leg.reaction_ms),
            )
        return self._results

    def _club(self, name: str | None) -> Element:
        if name not in self._clubs:
            kind = "CLUB" if name else "UNATTACHED"
            self._clubs[name] = _add(self._element, "CLUB", name=name, type=kind)
        return self._clubs[name]

    def _athlete(self, club: str | None, person: LoadedSwim | LoadedLeg) -> Element:
        if (key := (club, person.athlete_id)) not in self._athletes:
            last, first = values.names_of(person.name)
            self._athletes[key] = _add(
                _child(self._club(club), "ATHLETES"),
                "ATHLETE",
                athleteid=len(self._athletes) + 1,
                lastname=last,
                firstname=first,
                gender=values.GENDERS.get(person.gender or ""),
                birthdate=person.birth_year and f"{person.birth_year}-01-01",
            )
        return self._athletes[key]

    def _relay(self, event: LoadedEvent, team: LoadedSwim) -> Element:
        ages = values.ages_of(event)
        each, total = (values.Ages(), ages) if ages.is_total else (ages, values.Ages())
        return _add(
            _child(self._club(team.club), "RELAYS"),
            "RELAY",
            name=team.name,
            number=values.team_number(team),
            gender=values.GENDERS[event.gender],
            agemin=each.least,
            agemax=each.most,
            agetotalmin=total.least,
            agetotalmax=total.most,
        )
