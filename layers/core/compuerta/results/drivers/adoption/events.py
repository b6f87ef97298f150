"""An old event as one of ours. Its name says what its columns leave empty. Pure."""

from collections.abc import Collection

from compuerta.messages import message
from compuerta.results.drivers.adoption import values
from compuerta.results.drivers.adoption.ledger import Ledger
from compuerta.results.drivers.adoption.tables import OldEvent
from compuerta.results.formats.pdf.common.headings import Race, as_relay, read_race
from compuerta.results.model.canon import (
    COURSE_IN_EVENT_NAME,
    GENDER_OF_EVENT,
    LEGS,
    Course,
    EventGender,
    Round,
    Stroke,
)
from compuerta.results.model.report import Event

_DISTANCES = range(1, 100_001)
_MOST_NAME_LENGTH = 190  # leaves room to number its namesakes
_RELAYS_OF_THE_CONTRACT = (Stroke.FREESTYLE_RELAY, Stroke.MEDLEY_RELAY)


def event_of(
    old: OldEvent,
    ledger: Ledger,
    *,
    course: str,
    genders: Collection[str | None],
    has_only_relays: bool,
    follows_contract: bool,
) -> Event | None:
    """`course` is its meet's, and `genders` its swimmers'. None if it cannot be taken."""
    named = read_race(old.event_name.replace("_", " ")) or Race()

    def or_else(column: str, value: str, told: object) -> str:
        if told and not value:
            ledger.note(old, message("adopted.filled", column=column, now=str(told)))
        return value or str(told or "")

    stroke = or_else("stroke", values.spelled(ledger, old, "stroke", values.stroke), named.stroke)
    if not stroke:
        ledger.leave(old, message("adopted.no_stroke"))
        return None
    if has_only_relays and not stroke.endswith("_relay"):
        was, stroke = stroke, str(as_relay(Race(stroke=stroke)).stroke)
        ledger.note(old, message("adopted.respelled", column="stroke", value=was, now=stroke))
    if follows_contract and stroke.endswith("_relay") and stroke not in _RELAYS_OF_THE_CONTRACT:
        ledger.leave(old, message("adopted.beyond_contract", stroke=stroke))
        return None
    gender = values.spelled(ledger, old, "gender", values.event_gender)
    round_ = values.spelled(ledger, old, "round_type", values.round_type)
    event = Event(
        "",
        or_else("gender", gender, named.gender or _gender_of(genders)),
        _distance(old, named, ledger),
        stroke,
        _course(old.event_name, named, course),
        or_else("age_group", old.age_group, named.age_group),
        round_ or str(Round.UNKNOWN if named.round == Round.TIMED_FINAL else named.round),
        day=old.scheduled_date,
        legs=named.legs if named.legs in LEGS and not follows_contract else None,
        time_trial=named.time_trial,
    )
    event.name = values.name(ledger, old, old.event_name, event.plain_name(), _MOST_NAME_LENGTH)
    return event


def _gender_of(genders: Collection[str | None]) -> str:
    known = set(genders) - {None}
    return next(
        (e for e, gender in GENDER_OF_EVENT.items() if known == {gender}), EventGender.MIXED
    )


def _distance(old: OldEvent, named: Race, ledger: Ledger) -> int | None:
    """Ours is the whole race's, in its course's unit, where theirs may be a leg's or in metres."""
    given = values.within(ledger, old, "distance_m", old.distance_m, _DISTANCES)
    is_other = (
        not given or given * named.legs == named.distance or named.course == Course.SHORT_YARDS
    )
    if is_other and named.distance and named.distance != given:
        ledger.note(old, message("adopted.filled", column="distance_m", now=named.distance))
        return named.distance
    return given


def _course(name: str, named: Race, of_meet: str) -> str:
    in_name = (c for c, words in COURSE_IN_EVENT_NAME.items() if words.lower() in name.lower())
    return str(next(in_name, of_meet if named.course == Course.UNKNOWN else named.course))
