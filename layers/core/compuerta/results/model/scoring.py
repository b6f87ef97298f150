"""The team points that a place earns: by the scope's table, or else by the meet's own."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from compuerta.results.model.canon import Round, Status
from compuerta.results.model.report import Event, Report, Swim
from compuerta.results.model.scopes import Profile

Table = tuple[float, ...]  # from first place down
Tables = dict[tuple[int, bool], Table]  # by the meet's part of its file, and whether for relays

_QUALIFYING = (Round.HEATS, Round.SEMIFINAL, Round.SWIM_OFF)


class _Placed(NamedTuple):
    swim: Swim
    place: int
    tied: int  # how many share the place


def expected_points(report: Report, profile: Profile) -> dict[int, float]:
    """What each swim that scores should earn, by its `id()`. A tie shares the places it takes."""
    lists = list(_scoring_lists(report, profile))
    tables = _tables(lists, profile)
    return {
        id(swim): round(sum(shared) / tied, 2)
        for event, placed in lists
        for swim, place, tied in placed
        if (shared := tables[event.part, event.is_relay][place - 1 : place - 1 + tied])
    }


def scoring_tables(report: Report, profile: Profile) -> Tables:
    return _tables(list(_scoring_lists(report, profile)), profile)


def _scoring_lists(report: Report, profile: Profile) -> Iterator[tuple[Event, list[_Placed]]]:
    """Only a deciding round scores; with no table from the scope, only one that prints points."""
    for name, swims in report.swims_by_event().items():
        event = report.events.get(name)
        if not event or event.round in _QUALIFYING or event.time_trial:
            continue
        if profile.table(event.is_relay) is not None or any(swim.points for swim in swims):
            placed = list(_overall_places(swims))
            ties = Counter((place, swim.time_ms) for swim, place in placed)
            yield event, [_Placed(s, place, ties[place, s.time_ms]) for s, place in placed]


def _tables(lists: list[tuple[Event, list[_Placed]]], profile: Profile) -> Tables:
    rows: dict[tuple[int, bool], list[_Placed]] = defaultdict(list)
    for event, placed in lists:
        rows[event.part, event.is_relay] += placed
    given = {kind: profile.table(is_relay=kind[1]) for kind in rows}
    return {kind: _shown(rows[kind]) if table is None else table for kind, table in given.items()}


def _shown(rows: list[_Placed]) -> Table:
    """What each place most often earns. A place that is only ever shared takes the tie's word."""
    votes: dict[int, Counter[float]] = defaultdict(Counter)
    for swim, place, tied in rows:
        if tied == 1:
            votes[place][swim.points or 0] += 1
    # Where two values are as common, a bonus made the higher and a non-scorer the zero.
    table = {
        place: max(earned, key=lambda points: (earned[points], points > 0, -points))
        for place, earned in votes.items()
    }
    for swim, place, tied in rows:
        taken = range(place, place + tied)
        if unknown := [other for other in taken if other not in table]:
            rest = tied * (swim.points or 0) - sum(table.get(other, 0) for other in taken)
            table |= dict.fromkeys(unknown, max(rest, 0) / len(unknown))
    last = max((place for place, points in table.items() if points), default=0)
    return tuple(table.get(place, 0) for place in range(1, min(last, len(rows) + 100) + 1))


def _overall_places(swims: list[Swim]) -> Iterator[tuple[Swim, int]]:
    """A B final that numbers its places from 1 again comes after everyone in the A final."""
    ahead = 0
    for heat in sorted({swim.heat for swim in swims}):
        finalists = [swim for swim in swims if swim.heat == heat]
        restarts = any(swim.place == 1 for swim in finalists)
        for swim in finalists:
            if swim.place and swim.place > 0 and swim.status == Status.VALID:
                yield swim, swim.place + (ahead if restarts else 0)
        ahead += len(finalists) if heat else 0
