from datetime import date

import pytest

from compuerta.errors import CompuertaError
from compuerta.results.catalog.calendar import import_calendar, overdue_meets
from compuerta.results.catalog.calendar_file import read_calendar
from tests.fictional import fictional_report

IN_SPANISH = """Calendario 2026
Fecha;Torneo;Ciudad;Recinto;Piscina;Organiza;Estado;Valor inscripción
14 y 15 marzo 2026;Copa Bruma Austral;Puerto Niebla;Piscina Imaginaria;50 m;Club Ñandú Azul;;9000
25/04/2026;Gala del Norte;Salar Alto;;Corta;;Suspendido;
"""
DETAILS = "SELECT city, venue, organizer FROM core.competition WHERE id = 1"


def only_meet(header, row):
    (meet,) = read_calendar(f"{header}\n{row}".encode(), "c.csv").meets
    return meet


def test_city_venue_and_organiser_outlast_a_load_and_its_undo(steward, compuerta, tmp_path):
    (tmp_path / "c.csv").write_bytes(IN_SPANISH.encode("cp1252"))
    status, output, errors = compuerta("calendar", "import", tmp_path / "c.csv")
    assert (status, output) == (0, "2 planned meets, 2 of them new\n")
    assert errors == "compuerta: These columns were not kept: valor_inscripcion.\n"

    planned = [("Puerto Niebla", "Piscina Imaginaria", "Club Ñandú Azul")]
    assert steward.rows(DETAILS) == planned
    document = steward.publish(fictional_report())
    assert (steward.count("competition"), steward.rows(DETAILS)) == (2, planned)
    steward.undo(document)
    assert steward.rows(DETAILS) == planned


def test_a_cancelled_meet_is_not_overdue(steward):
    import_calendar(steward.db, read_calendar(IN_SPANISH.encode(), "c.csv").meets, "steward")
    overdue = overdue_meets(steward.db, today=date(2026, 12, 1))
    assert [(m.name, m.end_date, m.course) for m in overdue] == [
        ("Copa Bruma Austral", date(2026, 3, 15), "lcm")
    ]


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("Sábado 14 de marzo de 2026", "2026-03-14", "2026-03-14"),
        ("13, 14 y 15 de marzo de 2026", "2026-03-13", "2026-03-15"),
        ("Del 13 al 15 de Marzo del 2026", "2026-03-13", "2026-03-15"),
        ("14-15 mar 2026", "2026-03-14", "2026-03-15"),
        ("30 de mayo al 1 de junio de 2026", "2026-05-30", "2026-06-01"),
        ("31 dic - 2 ene 2027", "2026-12-31", "2027-01-02"),
    ],
)
def test_days_as_people_type_them(text, first, last):
    meet = only_meet("nombre;fecha", f"Copa;{text}")
    assert (str(meet.start_date), str(meet.end_date)) == (first, last)


@pytest.mark.parametrize(
    ("columns", "cells", "read"),
    [
        ("lugar", "Puerto Niebla", ("Puerto Niebla", None, "unknown")),
        ("ciudad;lugar", "Puerto Niebla;El Faro", ("Puerto Niebla", "El Faro", "unknown")),
        ("lugar;piscina", "Puerto Niebla;El Faro", ("Puerto Niebla", "El Faro", "unknown")),
        ("sede;piscina", "Puerto Niebla;25 mts", ("Puerto Niebla", None, "scm")),
        ("venue_name;course_type", "El Faro;LCM", (None, "El Faro", "lcm")),
    ],
)
def test_a_column_that_may_mean_two_things_is_read_by_its_neighbours(columns, cells, read):
    meet = only_meet(f"nombre;fecha;{columns}", f"Copa;2026-03-14;{cells}")
    assert (meet.city, meet.venue, meet.course) == read


@pytest.mark.parametrize("column", ["course", "status", "scope"])
def test_a_bad_value_is_refused_with_its_line(column):
    with pytest.raises(CompuertaError, match=r"c.csv, line 2.*'no sé'"):
        only_meet(f"name;start_date;{column}", "Copa;2026-03-14;no sé")


def test_too_many_meets_are_refused():
    with pytest.raises(CompuertaError, match="limit of 5,000 meets"):
        only_meet("name;start_date", "Copa;2026-03-14\n" * 5001)
