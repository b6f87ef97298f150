"""An athlete's progress as points in a chart. Positions are percentages, so text never shrinks."""

from datetime import date
from typing import NamedTuple

from compuerta.results.queries.performances import Performance

_STEPS_MS = (100, 200, 500, 1000, 2000, 5000, 10_000, 30_000, 60_000, 300_000, 3_600_000)
_MOST_STEPS = 4


class Point(NamedTuple):
    x: float
    y: float
    swim: Performance
    is_best: bool  # so far


class Chart(NamedTuple):
    points: list[Point]
    levels: list[tuple[float, int]]  # the height and time of each grid line


def chart_of(swims: list[Performance]) -> Chart | None:
    """Faster is higher. Swims come oldest first, each on its own day."""
    if len(swims) < 2:
        return None
    times = [swim.time_ms or 0 for swim in swims]
    days = [(swim.start_date or date.min).toordinal() for swim in swims]
    spread = max(times) - min(times)
    step = next((step for step in _STEPS_MS if spread <= step * _MOST_STEPS), spread)
    top, bottom = min(times) // step * step, (max(times) // step + 1) * step
    points = [
        Point(
            _share(days[n], days[0], days[-1]),
            _share(times[n], top, bottom),
            swim,
            times[n] == min(times[: n + 1]),
        )
        for n, swim in enumerate(swims)
    ]
    levels = [(_share(time, top, bottom), time) for time in range(top, bottom + 1, step)]
    return Chart(points, levels)


def _share(value: int, first: int, last: int) -> float:
    return round(100 * (value - first) / (last - first), 1)
