"""World Aquatics points: a thousand times the cube of the base time over the time swum.

`base_times.csv` has the tables that World Aquatics publishes as "Points - Base Times", in seconds,
by the year in which each took effect. See docs/views.md.
"""

import csv
from datetime import date
from functools import cache
from pathlib import Path

from compuerta.results.model.canon import USUAL_LEGS, Course
from compuerta.results.queries.races import Race

_NEW_SHORT_COURSE_TABLE = 9  # the month; a long-course table starts in January


def aqua_points(race: Race, gender: str, time_ms: int, day: date | None) -> int | None:
    """By the table in force that day. None if we lack that table, or the race is not in it."""
    if day is None or race.legs not in (None, USUAL_LEGS):
        return None
    is_last_years = race.course == Course.SHORT_METRES and day.month < _NEW_SHORT_COURSE_TABLE
    by_year = _base_times().get((race.course, gender, race.stroke, race.distance), {})
    base_ms = by_year.get(day.year - is_last_years)
    return base_ms and 1000 * base_ms**3 // time_ms**3


@cache
def _base_times() -> dict[tuple[str, str, str, int | None], dict[int, int]]:
    text = Path(__file__).with_name("base_times.csv").read_text(encoding="utf-8")
    (_, _, _, _, *years), *rows = csv.reader(text.splitlines())
    return {
        (course, gender, stroke, int(distance)): {
            int(year): round(float(time) * 1000)
            for year, time in zip(years, times, strict=True)
            if time
        }
        for course, gender, stroke, distance, *times in rows
    }
