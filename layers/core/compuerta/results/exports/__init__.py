"""A loaded meet as a file for other systems. See docs/exports.md."""

from collections.abc import Callable
from typing import NamedTuple

from compuerta.errors import CompuertaError
from compuerta.names.folding import fold
from compuerta.platform.database import Connection
from compuerta.results.exports.excel import to_excel
from compuerta.results.exports.lenex import to_lenex
from compuerta.results.exports.meet import ExportedMeet, Particulars
from compuerta.results.exports.table import to_csv
from compuerta.results.queries.meets import LoadedMeet, events_of, find_meet
from compuerta.results.queries.registrations import registrations_of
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
    db: Connection,
    competition_id: int,
    city: str = "",
    nation: str = "",
    email: str = "",
    *,
    is_private: bool = False,
) -> ExportedMeet:
    """Only a private one has birth dates and licences."""
    with db.transaction():  # one snapshot, so that a replacement meanwhile cannot tear the file
        db.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        if (meet := find_meet(db, competition_id)) is None:
            raise CompuertaError("That meet is not loaded.")
        results, registered = results_of(db, events := events_of(db, competition_id)), None
        if is_private:
            swims = [swim for _, listed in results for swim in listed]
            athletes = {swim.athlete_id for swim in swims if swim.athlete_id}
            athletes.update(leg.athlete_id for swim in swims for leg in swim.legs)
            registered = registrations_of(db, [*athletes], [event.id for event in events])
    return ExportedMeet(meet, results, Particulars.of(meet, city, nation, email), registered)


def file_name_of(meet: LoadedMeet, chosen: Format) -> str:
    return (fold(meet.name).replace(" ", "-")[:80] or "results") + chosen.suffix
