"""A meet as an Excel workbook, in which times are times and text is never a formula."""

from compuerta.platform.excel_writing import Sheet, workbook
from compuerta.results.exports.meet import ExportedMeet
from compuerta.results.exports.table import COLUMNS, duration, rows_of

_LEG_COLUMNS = ("event_name", "relay_team_name", "club_name", "leg_order", "swimmer_name", "gender",
                "birth_year_estimated", "age_at_event")  # fmt: skip
_SPLIT_COLUMNS = ("event_name", "name", "club_name", "distance", "split_time", "split_time_ms")


def to_excel(exported: ExportedMeet) -> bytes:
    swims = [(event.name, swim) for event, swims in exported.results for swim in swims]
    legs = [
        (event, team.name, team.club, leg.order, leg.name, leg.gender, leg.birth_year, leg.age)
        for event, team in swims
        for leg in team.legs
    ]
    splits = [
        (event, swim.name, swim.club, distance, duration(time_ms), time_ms)
        for event, swim in swims
        for distance, time_ms in swim.splits
    ]
    return workbook(
        [
            Sheet("results", COLUMNS, rows_of(exported)),
            Sheet("relay_swimmers", _LEG_COLUMNS, legs),
            Sheet("splits", _SPLIT_COLUMNS, splits),
        ]
    )
