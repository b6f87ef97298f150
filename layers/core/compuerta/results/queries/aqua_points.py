"""World Aquatics points: a thousand times the cube of the base time over the time swum.

`base_times.csv` has World Aquatics' published base times, in seconds, by the year in which each
table took effect. For a new table, add a column.
"""

import csv
from datetime import date
from functools import cache
from pathlib import Path

from compuerta.results.model.canon import USUAL_LEGS, Course
from compuerta.results.queries.races import Race

_NEW_SHORT_COURSE_TABLE = 9  # the month; a long-course table starts in January


def aqua_points(race: Race, gender: str, time_ms: int, day: date | None) -> int | None:
    """By the table in force that day, or else the nearest. None if the race has no base time."""
    by_year = _base_times().get((race.course, gender, race.stroke, race.distance))
    if by_year is None or race.legs not in (None, USUAL_LEGS):
        return None
    year = day.year if day else max(by_year)
    if day and race.course == Course.SHORT_METRES and day.month < _NEW_SHORT_COURSE_TABLE:
        year -= 1
    base_ms = by_year[min(by_year, key=lambda table: abs(table - year))]
    return 1000 * base_ms**3 // time_ms**3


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
