"""Gates that prove a reading from what the document says twice."""

from collections import Counter
from itertools import pairwise

from compuerta.messages import Message, message
from compuerta.results.gates.subject import Flags, Subject, seconds
from compuerta.results.model.canon import Course, Round, Status, Stroke
from compuerta.results.model.report import Event, Split, Swim

_METRES_PER_YARD = 0.9144
# Seconds for 50 m: a little under the short-course world records.
_FASTEST_50 = {Stroke.BACKSTROKE: 20.5, Stroke.BREASTSTROKE: 23.0, Stroke.BUTTERFLY: 20.0}
_FASTEST_50_OTHERWISE = 18.5
_TIRING = 1.05  # a race twice as long takes more than twice the time
_SLOWEST_MS_PER_METRE = 12_000  # ten minutes for 50 m
_SPLIT_TOLERANCE_MS = 10


def splits_out_of_order(subject: Subject) -> Flags:
    for swim, event in subject.swims_with_events():
        if swim.status == Status.VALID and (fault := _split_fault(swim, event)):
            yield swim, fault


def _split_fault(swim: Swim, event: Event) -> Message | None:
    for earlier, later in pairwise(swim.splits):
        if later.distance <= earlier.distance or later.time_ms <= earlier.time_ms:
            return _split("detail.split_after", later, earlier.time_ms)
    if not (swim.splits and swim.time_ms and event.distance):
        return None
    distance, time_ms = swim.splits[-1]
    if distance == event.distance:
        agrees = abs(time_ms - swim.time_ms) <= _SPLIT_TOLERANCE_MS
    else:
        agrees = distance < event.distance and time_ms < swim.time_ms
    return None if agrees else _split("detail.split_and_finish", swim.splits[-1], swim.time_ms)


def _split(code: str, split: Split, other_ms: int) -> Message:
    return message(
        code, distance=split.distance, time=seconds(split.time_ms), other=seconds(other_ms)
    )


def impossible_time(subject: Subject) -> Flags:
    for swim, event in subject.swims_with_events():
        if swim.status == Status.VALID and swim.time_ms and (event.distance or 0) > 0:
            fastest, slowest = _possible_ms(event)
            if not fastest <= swim.time_ms <= slowest:
                yield swim, seconds(swim.time_ms)


def _possible_ms(event: Event) -> tuple[float, float]:
    may_be_yards = event.course in (Course.SHORT_YARDS, Course.UNKNOWN)
    metres = (event.distance or 0) * (_METRES_PER_YARD if may_be_yards else 1)
    swimmers = max(event.legs or 1, 1)
    base = next((s for k, s in _FASTEST_50.items() if k in event.stroke), _FASTEST_50_OTHERWISE)
    fastest = swimmers * base * 1000 * (metres / swimmers / 50) ** _TIRING
    return fastest, metres * _SLOWEST_MS_PER_METRE


def relay_without_four_legs(subject: Subject) -> Flags:
    """Four, or as many as its event has."""
    for team, event in subject.swims_with_events():
        if 0 < len(team.legs) < (event.legs or 0):
            yield team, message("detail.legs", count=len(team.legs))


def event_without_rows(subject: Subject) -> Flags:
    events = subject.report.events
    return ((events[n], "") for n, swims in subject.report.swims_by_event().items() if not swims)


def places_against_times(subject: Subject) -> Flags:
    for swims in subject.report.swims_by_event().values():
        placed = [(s.place, s.time_ms, s) for s in swims if s.place and s.time_ms]
        # With several winners, categories are ranked apart: only printed neighbours compare.
        if len({time_ms for place, time_ms, _ in placed if place == 1}) < 2:
            placed.sort(key=lambda entry: entry[:2])
        for (place, time_ms, ahead), (next_place, next_ms, behind) in pairwise(placed):
            if ahead.heat != behind.heat or ahead.judges_decision or behind.judges_decision:
                continue  # a B final may be faster than the A final
            if next_place > place and next_ms < time_ms:
                yield behind, message("detail.faster", behind=next_place, ahead=place)


def gap_in_places(subject: Subject) -> Flags:
    """Each place needs that many rows above it. An exhibition or a disqualified finalist has no
    place, yet may have used one up; so may those whom the document lists only in a later round."""
    in_later_rounds = _rows_in_later_rounds(subject)
    for name, ranking in subject.report.swims_by_event().items():
        event = subject.report.events.get(name)
        if not (event and ranking) or event.round == Round.SWIM_OFF or ranking[0].heat > "A":
            continue  # it may begin at any place
        by_place = sorted((s.place, n) for n, s in enumerate(ranking) if s.place)
        accounted = in_later_rounds[name]
        for placed_ahead, (place, printed_ahead) in enumerate(by_place):
            missing = place - 1 - max(placed_ahead, printed_ahead) - accounted
            if missing > 0:
                yield ranking[printed_ahead], message("detail.missing", count=missing, place=place)
                accounted += missing


def _rows_in_later_rounds(subject: Subject) -> Counter[str]:
    """For heats that begin below first place, how many rows their final has."""
    report, by_event = subject.report, subject.report.swims_by_event()
    finalists: Counter[tuple[object, ...]] = Counter()
    for event in report.events.values():
        if event.round == Round.FINAL:
            finalists[_race(event)] += len(by_event[event.name])
    return Counter({
        name: finalists[_race(event)]
        for name, event in report.events.items()
        if event.round == Round.HEATS and not any(swim.place == 1 for swim in by_event[name])
    })  # fmt: skip


def _race(event: Event) -> tuple[object, ...]:
    return event.number, event.gender, event.distance, event.stroke, event.age_group
