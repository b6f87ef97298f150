"""The team points that a place earns."""

from collections import Counter
from collections.abc import Iterator

from compuerta.results.model.canon import Round, Status
from compuerta.results.model.report import Event, Report, Swim
from compuerta.results.model.scopes import Profile

_QUALIFYING = (Round.HEATS, Round.SEMIFINAL, Round.SWIM_OFF)


def expected_points(report: Report, profile: Profile) -> dict[int, float]:
    """What the scope's table gives each swim that scores, by the swim's `id()`."""
    return {
        id(swim): points
        for name, swims in report.swims_by_event().items()
        if (event := report.events.get(name))
        for swim, points in points_in(event, swims, profile.table(event.is_relay))
    }


def points_in(
    event: Event, swims: list[Swim], table: tuple[float, ...]
) -> Iterator[tuple[Swim, float]]:
    """Score one list. Only a deciding round scores, and a tie shares the places that it takes."""
    if event.round in _QUALIFYING or event.time_trial:
        return
    placed = list(_overall_places(swims))
    ties = Counter((place, swim.time_ms) for swim, place in placed)
    for swim, place in placed:
        tied = ties[place, swim.time_ms]
        if shared := table[place - 1 : place - 1 + tied]:
            yield swim, round(sum(shared) / tied, 2)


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
