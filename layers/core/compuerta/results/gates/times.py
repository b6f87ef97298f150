"""Gates on times: each is possible for its race, and its splits lead to it."""

from compuerta.results.gates.subject import Flags, Subject, seconds
from compuerta.results.model.canon import Course, Status, Stroke
from compuerta.results.model.report import Event

_METRES_PER_YARD = 0.9144
# Seconds for 50 m: a little under the short-course world records.
_FASTEST_50 = {Stroke.BACKSTROKE: 20.5, Stroke.BREASTSTROKE: 23.0, Stroke.BUTTERFLY: 20.0}
_FASTEST_50_OTHERWISE = 18.5
_TIRING = 1.05  # a race twice as long takes more than twice the time
_SLOWEST_MS_PER_METRE = 12_000  # ten minutes for 50 m
_ROWS_THAT_SHOW_A_COLUMN = 8


def splits_out_of_order(subject: Subject) -> Flags:
    return ((swim, why) for swim, _, why in subject.amendments.splits)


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


def impossible_seed(subject: Subject) -> Flags:
    """Where the scope sets no limit of its own."""
    for swim, event in () if subject.profile.min_seed_ms else subject.swims_with_events():
        if swim.seed_ms and event.distance and swim.seed_ms < _possible_ms(event)[0] / 2:
            yield swim, seconds(swim.seed_ms)


def times_are_seeds(subject: Subject) -> Flags:
    """Entry times read as results: the same as the seeds, or mostly whole seconds."""
    timed = [swim for swim in subject.report.swims if swim.time_ms]
    if len(timed) >= _ROWS_THAT_SHOW_A_COLUMN:
        typed = [s for s in timed if s.time_ms == s.seed_ms or (s.time_ms or 0) % 1000 == 0]
        yield from ((s, s.time_text) for s in typed if 2 * len(typed) > len(timed))
