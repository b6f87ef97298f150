"""An athlete's progress as points in a chart. Positions are percentages, so text never shrinks."""

from datetime import date
from itertools import accumulate, groupby
from typing import NamedTuple

from compuerta.results.queries.times import Time

_STEPS_MS = (100, 200, 500, 1000, 2000, 5000, 10_000, 30_000, 60_000, 300_000, 3_600_000)
_MOST_STEPS = 4


class Point(NamedTuple):
    x: float
    y: float
    swim: Time
    is_best: bool  # so far


class Chart(NamedTuple):
    points: list[Point]
    levels: list[tuple[float, int]]  # the height and time of each grid line


def chart_of(swum: list[Time]) -> Chart | None:
    """The best time of each day, from times that come oldest first. Faster is higher."""
    dated = groupby((swim for swim in swum if swim.day), lambda swim: swim.day)
    swims = [min(of_day, key=lambda swim: swim.time_ms) for _, of_day in dated]
    if len(swims) < 2:
        return None
    times = [swim.time_ms for swim in swims]
    days = [(swim.day or date.min).toordinal() for swim in swims]
    spread = max(times) - min(times)
    step = next((step for step in _STEPS_MS if spread <= step * _MOST_STEPS), spread)
    top, bottom = min(times) // step * step, (max(times) // step + 1) * step
    points = [
        Point(_share(day, days[0], days[-1]), _share(time, top, bottom), swim, time == best)
        for swim, day, time, best in zip(swims, days, times, accumulate(times, min), strict=True)
    ]
    levels = [(_share(time, top, bottom), time) for time in range(top, bottom + 1, step)]
    return Chart(points, levels)


def _share(value: int, first: int, last: int) -> float:
    return round(100 * (value - first) / (last - first or 1), 1)
