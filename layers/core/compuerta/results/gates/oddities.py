"""Which of a gate's rows are oddities that real pages have, and not signs of a misreading.

Each function is given the rows that its gate flagged, and yields the odd ones. Those load with a
warning if the second reader finds them printed so. A misreading repeats itself, so most oddities
must also be rare.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import inf
from statistics import median_low

from compuerta.results.gates.subject import Subject
from compuerta.results.model.report import Event, Leg, Spot, Swim
from compuerta.results.model.rows import Row

Rows = list[Row | None]
Odd = Iterable[Row | None]

_ALWAYS_RARE = 3
_RARE_SHARE = 0.1
_LARGEST_BONUS = 4  # times the winner's usual points
_ROOM_FOR_A_ROW = 1.5
_ROOM_FOR_A_HEADING = 1.15
_NICKNAME = re.compile(r"[^()\[\]\d]+ ?\([^\W\d_][^()\[\]\d]*(?:\)[^()\[\]\d]*)?").fullmatch


def _swims(rows: Odd) -> Iterator[Swim]:
    return (row for row in rows if isinstance(row, Swim))


def _are_rare(count: int, among: int, share: float = _RARE_SHARE) -> bool:
    return count <= max(_ALWAYS_RARE, share * among)


def few_rows(subject: Subject, rows: Rows) -> Odd:
    return rows if _are_rare(len(rows), len(subject.report.swims)) else ()


def few_names(subject: Subject, rows: Rows) -> Odd:
    names = {getattr(row, "name", "") for row in rows}
    return rows if _are_rare(len(names), len({p.name for p in subject.people()}), 0.05) else ()


def unmarked_names(subject: Subject, rows: Rows) -> Odd:
    """A few, or relay swimmers where the report prints them all with the given name first."""
    own_races = {swim.name for swim in subject.report.individual_swims()}
    if any("," in leg.name and leg.name not in own_races for leg in subject.report.legs()):
        return few_names(subject, rows)
    legs = [row for row in rows if isinstance(row, Leg)]
    return [*legs, *few_names(subject, [row for row in rows if not isinstance(row, Leg)])]


def nicknames(subject: Subject, rows: Rows) -> Odd:
    """Words in brackets, which a narrow column may leave open."""
    people = [row for row in rows if isinstance(row, Swim | Leg)]
    return few_names(subject, [person for person in people if _NICKNAME(person.name)])


def spelt_so(subject: Subject, rows: Rows) -> Odd:
    """Gaál and Canaã. Only HY-TEK draws accents in the way that leaves such residue."""
    return few_names(subject, rows) if subject.report.program not in ("hytek", "") else ()


def swimming_up(subject: Subject, rows: Rows) -> Odd:
    """The young may race their elders. An age taken on another day may be a year over, and an
    exhibition swim is open to anyone. A long list mostly out of its group is misheaded.
    """
    per_event = Counter(swim.event_name for swim in _swims(rows))
    for swim in _swims(rows):
        oldest = subject.report.events[swim.event_name].ages.oldest
        may_enter = oldest is None or (swim.age or 0) <= oldest + 1 or swim.exhibition
        listed = len(subject.lists[swim.event_name])
        if may_enter and _are_rare(per_event[swim.event_name], listed, 0.6):
            yield swim


def guests(subject: Subject, rows: Rows) -> Odd:
    return (swim for swim in _swims(rows) if swim.exhibition)


def short_handed(subject: Subject, rows: Rows) -> Odd:
    """Not where a line is unread, nor at the very end, where the rest may be on a missing page."""
    report = subject.report
    unread = {line.event_name for line in report.unread}
    last = max(report.swims, key=lambda swim: (swim.spot.page or 0, swim.spot.line or 0))
    for team in _swims(rows) if _are_rare(len(rows), len(report.relays()), 0.25) else ():
        is_cut = team is last and max(leg.order or 0 for leg in team.legs) == len(team.legs) < 3
        if team.event_name not in unread and not is_cut:
            yield team


def places_left_empty(subject: Subject, rows: Rows) -> Odd:
    """In A and B finals, whose places are set aside beforehand, and with no room for a lost row.

    At the top of a page or a final there is no telling, except by the document's habit.
    """
    unread = {line.event_name for line in subject.report.unread}
    finalists = [swim for swim in _swims(rows) if swim.heat and swim.event_name not in unread]
    rooms = [(swim, _room_above(subject, swim)) for swim in finalists]
    skipped = [swim for swim, room in rooms if room is not None and room < _ROOM_FOR_A_ROW]
    is_habit = len(skipped) > 1
    return skipped + [s for s, room in rooms if room is None and (s.heat > "A" or is_habit)]


def ranked_by_another_rule(subject: Subject, rows: Rows) -> Odd:
    """As a second final that has no title is. Its own last split must prove each time."""
    in_doubt = {left_out.swim.event_name for left_out in subject.amendments.splits}
    for swim in _swims(few_rows(subject, rows)):
        times_at = {(other.place, other.time_ms) for other in subject.lists[swim.event_name]}
        placed = [place for place, _ in times_at if place]
        is_proved = len(swim.splits) > 1 and swim.splits[-1].time_ms == swim.time_ms
        if is_proved and len(set(placed)) == len(placed) and swim.event_name not in in_doubt:
            yield swim


def unheaded_classes(subject: Subject, rows: Rows) -> Odd:
    """Ranked apart in one list, which leaves no room for a heading above the second winner."""
    return (s for s in _swims(rows) if (_room_above(subject, s) or inf) < _ROOM_FOR_A_HEADING)


def _room_above(subject: Subject, swim: Swim) -> float | None:
    """How far a row is below the one before it, as a share of what is usual in its list."""
    rows = [other for other in subject.lists[swim.event_name] if other.heat == swim.heat]
    steps = {id(b): step for a, b in pairwise(rows) if (step := _step(a.spot, b.spot))}
    own = steps.pop(id(swim), None)
    return own / median_low(steps.values()) if own and steps else None


def _step(above: Spot, below: Spot) -> float | None:
    """How far down one row is from another, if both are in one column of a page."""
    if above.page == below.page and above.box and below.box and above.box[3] > below.box[3]:
        return above.box[3] - below.box[3]
    return None


def events_not_swum(subject: Subject, rows: Rows) -> Odd:
    report = subject.report
    unread = {line.spot.page for line in report.unread}
    if not _are_rare(len(rows), len(report.events), 0.25):
        return ()
    return (row for row in rows if isinstance(row, Event) and row.spot.page not in unread)


def mistyped_splits(subject: Subject, rows: Rows) -> Odd:
    """Not those that end at the row's seed or at a rival's time: then the time is in doubt.

    Between two who are placed in one final, the order of their places proves the times.
    """
    for swim, splits, _ in subject.amendments.splits:
        rivals = subject.lists.get(swim.event_name, ())
        unproved = (r for r in rivals if not (r.place and swim.place and r.heat == swim.heat))
        others = {swim.seed_ms, *(rival.time_ms for rival in unproved)}
        event = subject.report.events.get(swim.event_name)
        is_finish = event and splits[-1].distance == event.distance
        if not (is_finish and splits[-1].time_ms in others - {swim.time_ms}):
            yield swim


def bonuses(subject: Subject, rows: Rows) -> Odd:
    """A record, or a class that scores more. Either leaves the list in order, or comes again."""
    if subject.profile.max_points is not None:
        return
    awarded = Counter(swim.points for swim in _swims(rows))
    for swim in _swims(rows):
        event, points = subject.report.events.get(swim.event_name), swim.points or 0
        top = max(subject.tables.get((event.part, event.is_relay), ()), default=0) if event else 0
        ahead = [s for s in subject.lists[swim.event_name] if (s.place or 0) < (swim.place or 0)]
        is_in_order = all(points <= other.points for other in ahead if other.points)
        if points <= _LARGEST_BONUS * top and (is_in_order or awarded[points] > 1 or swim.remark):
            yield swim
