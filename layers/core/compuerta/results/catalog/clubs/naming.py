"""The names that a meet's clubs are stored under."""

from compuerta.names.folding import fold
from compuerta.platform.database import Connection, scalar
from compuerta.results.catalog.athletes.identity import order_key
from compuerta.results.catalog.clubs.answers import parted_among
from compuerta.results.catalog.clubs.likeness import is_code
from compuerta.results.catalog.clubs.within_a_meet import names_of_one_club
from compuerta.results.model.report import Report
from compuerta.results.model.scopes import default_title

_USES = "SELECT code_key, competition_scope, is_apart FROM core.club_code WHERE code_key = ANY(%s)"
_RECORD = """
INSERT INTO core.club_code (competition_scope, code_key, is_apart)
SELECT %s, * FROM unnest(%s::text[], %s::boolean[])
"""
_HAS_SWIMMER = """
SELECT true FROM core.identity WHERE order_key = ANY(%s) AND athlete_id IS NOT NULL
    AND core.club_id_of(club_key) = core.club_id_of(%s)
LIMIT 1
"""


def name_clubs(
    db: Connection, report: Report, scope: str | None, competition_id: int | None = None
) -> None:
    """Give each club one name throughout a meet, and keep a team code to its own scope.

    What was decided is recorded if the meet is being stored, as `competition_id`.
    """
    fuller = names_of_one_club(report)
    parted = parted_among(db, list(fuller.items()))
    _rename(report, dict(fuller.items() - parted))
    if competition_id and fuller:
        db.cursor().executemany(
            "INSERT INTO core.second_club_name VALUES (%s, %s, %s, %s, %s)",
            [(competition_id, *pair, fold(pair[1]), pair not in parted) for pair in fuller.items()],
        )
    if scope is None:
        return
    codes = {swim.club for swim in report.swims if is_code(swim.club)}
    uses = db.execute(_USES, [[fold(code) for code in codes]]).fetchall() if codes else []
    is_apart = {key: apart for key, used_in, apart in uses if used_in == scope}
    elsewhere = {key for key, _, _ in uses}
    new = {
        fold(code): fold(code) in elsewhere and not _shares_a_swimmer(db, report, code)
        for code in codes
        if fold(code) not in is_apart
    }
    if competition_id and new:
        db.execute(_RECORD, [scope, list(new), list(new.values())])
    apart = [code for code in codes if (is_apart | new)[fold(code)]]
    _rename(report, {code: f"{code} ({default_title(scope)})" for code in apart})


def meets_named_against_answers(db: Connection) -> set[int]:
    """Those that join two names which a steward has since parted, or the reverse."""
    query = "SELECT competition_id, printed_name, fuller_name, is_joined FROM core.second_club_name"
    rows = db.execute(query).fetchall()
    parted = parted_among(db, [row[1:3] for row in rows])
    return {row[0] for row in rows if (row[1:3] in parted) == row[3]}


def _shares_a_swimmer(db: Connection, report: Report, code: str) -> bool:
    swims = [swim for swim in report.swims if swim.club == code]
    names = [order_key(p.name) for s in swims for p in (s.legs if s.is_relay else [s])]
    return bool(scalar(db, _HAS_SWIMMER, [names, fold(code)]))


def _rename(report: Report, names: dict[str, str]) -> None:
    for swim in report.swims if names else []:
        swim.club = names.get(swim.club, swim.club)
