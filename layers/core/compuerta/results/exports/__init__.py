"""A loaded meet as a file for other systems. See docs/exports.md."""

from collections.abc import Callable
from typing import NamedTuple

from compuerta.errors import CompuertaError
from compuerta.platform.database import Connection
from compuerta.results.exports.excel import to_excel
from compuerta.results.exports.lenex import to_lenex
from compuerta.results.exports.meet import ExportedMeet, Venue
from compuerta.results.exports.table import to_csv
from compuerta.results.queries.meets import events_of, find_meet
from compuerta.results.queries.swims import results_of


class Format(NamedTuple):
    suffix: str
    content_type: str
    write: Callable[[ExportedMeet], bytes]


_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
FORMATS = {
    "lenex": Format(".lxf", "application/zip", to_lenex),
    "xlsx": Format(".xlsx", _XLSX, to_excel),
    "csv": Format(".csv", "text/csv; charset=utf-8", to_csv),
}


def meet_to_export(
    db: Connection, competition_id: int, city: str = "", nation: str = ""
) -> ExportedMeet:
    with db.transaction():  # one snapshot, so that a replacement meanwhile cannot tear the file
        db.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        if (meet := find_meet(db, competition_id)) is None:
            raise CompuertaError("That meet is not loaded.")
        results = results_of(db, events_of(db, competition_id))
    return ExportedMeet(meet, results, Venue.of(meet, city, nation))
