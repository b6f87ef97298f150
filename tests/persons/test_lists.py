"""Lists as hospitals and volunteers type them."""

import io
import json
from datetime import UTC, date, datetime

import pytest
from openpyxl import Workbook

from compuerta.errors import CompuertaError
from compuerta.persons.feeds.reading import RowReader
from compuerta.persons.lists.dates import in_iso
from compuerta.persons.lists.files import read_file
from compuerta.persons.lists.habits import Habits, read_mappings
from compuerta.platform.spreadsheets import read_csv

NOW = datetime(2026, 7, 20, tzinfo=UTC)
PLAIN = (
    "Nombre;Edad;Ubicación;Estado\nIñaki Ordóñez;34;Macuto;Herido\nÚrsula Peña;70;Güiria;Muerta\n"
)
FACTS = ("full_name", "age_low", "last_known_location", "status")
PEOPLE = [("Iñaki Ordóñez", 34, "Macuto", "injured"), ("Úrsula Peña", 70, "Güiria", "deceased")]


def read(content, *fields, **habits):
    content = content.encode() if isinstance(content, str) else content
    records = map(RowReader(NOW).read, read_file(content, "lista", Habits(**habits)).rows)
    values = [tuple(getattr(record, field) for field in fields or FACTS) for record in records]
    return [value for (value,) in values] if len(fields) == 1 else values


def saved(book):
    book.save(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("separator", ",;\t|")
def test_encodings_and_separators_for_both_pipelines(encoding, separator):
    content = PLAIN.replace(";", separator).encode(encoding)
    assert read(content) == PEOPLE
    assert read_csv(content, "f", ["nombre"])[1].text("nombre") == "Úrsula Peña"


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850"])
@pytest.mark.parametrize("name", ["Ed Peña", "José Ruiz", "ED NÚÑEZ", "Ramón Paz", "María Paz"])
def test_accents_are_never_published_garbled(encoding, name):
    with pytest.raises(CompuertaError, match="Save it as CSV UTF-8"):
        read(f"Nombre,Edad\n{name},8".encode(encoding))


def test_windows_punctuation_is_not_taken_for_garbled_accents():
    text = "Nombre,Lugar\nEd O’Ruiz,¡Aquí! “Macuto–Caracas” – N° 3"
    assert read(text.encode("cp1252"), "full_name") == read(text, "full_name")


@pytest.mark.parametrize(
    "write",
    [
        json.dumps,
        lambda records: json.dumps({"total": 2, "data": records}),
        lambda records: json.dumps({"pacientes": records}),
        lambda records: "\n".join(map(json.dumps, records)) + "\n\n",
    ],
)
def test_json_in_any_wrapping(write):
    keys = ("nombre", "edad", "ciudad", "condición")
    assert read(write([dict(zip(keys, person, strict=True)) for person in PEOPLE])) == PEOPLE


def test_a_workbook_with_sheets_merged_cells_and_real_dates():
    book = Workbook()
    wards, dead, hidden = (
        book.active,
        book.create_sheet("Fallecidos"),
        book.create_sheet("Borrador"),
    )
    wards.append(["Centro de salud", "Paciente", "Edad", "Condición", "Fecha", "Teléfono"])
    wards.append(["Clínica Sol", "Iñaki Ordóñez", 34.0, "Estable", date(2026, 7, 2), 4125550101])
    wards.append([None, "Ed Ruiz", 8, "De alta", datetime(2026, 7, 2, 20)])
    wards.merge_cells("A2:A3")
    for sheet in (dead, hidden):
        sheet.append(["Nombre", "Edad"])
        sheet.append(["Úrsula Peña", 70])
    hidden.sheet_state = "hidden"
    book.create_sheet("Resumen").append(["Camas", 12])
    assert read(saved(book), *FACTS, "source_date", "date_only", "contact") == [
        (
            "Iñaki Ordóñez",
            34,
            "Clínica Sol",
            "injured",
            datetime(2026, 7, 2, tzinfo=UTC),
            True,
            "5550101",
        ),
        ("Ed Ruiz", 8, "Clínica Sol", "found", datetime(2026, 7, 3, tzinfo=UTC), False, None),
        ("Úrsula Peña", 70, None, "deceased", None, False, None),
    ]
    skipped = read_file(saved(book), "lista").skipped
    assert [line.where for line in skipped if line.kind == "sheet"] == ["Borrador", "Resumen"]


@pytest.mark.parametrize(
    "text",
    [
        "Nombres,Primer Apellido,Segundo Apellido\nAna Luz,Tejar,Ruiz",
        "Apellido materno,Apellido paterno,Nombre(s)\nRuiz,Tejar,Ana Luz",
        "1er Nombre,2do Nombre,1er Apellido,2do Apellido\nAna,Luz,Tejar,Ruiz",
        "Nombre de quien reporta,Nombre de la persona desaparecida\nEd Paz,Ana Luz Tejar Ruiz",
        "N°,APELLIDOS Y NOMBRES,Nombre del médico\n1,Ana Luz Tejar Ruiz,Ed Paz",
        "Nombre,Edad,Nombre,Teléfono\nAna Luz Tejar Ruiz,30,Ed Paz,",
        "Tu nombre,Nombre y apellido de la persona que buscas\nEd Paz,Ana Luz Tejar Ruiz",
        "Nombre\n12. Ana Luz Tejar Ruiz (65 años)",
        "Nombre,Edad\nAna Luz Tejar Ruiz,30\nHeridos,1\nFallecidos,0\nTotal ingresos,1",
        "Nombre\nAna Luz Tejar Ruiz (C.I. V-12.345.678)",
    ],
)
def test_names(text):
    assert read(text, "full_name") == ["Ana Luz Tejar Ruiz"]


def test_a_comma_in_a_list_of_names_alone_is_part_of_the_name():
    assert read("Apellidos y nombres\nTejar, Ana\nRuiz, Ed\n", "full_name") == [
        "Tejar, Ana",
        "Ruiz, Ed",
    ]


def test_headings_give_place_and_status_and_are_nobody():
    text = (
        "HOSPITAL DEL SOL - 26/06/2026\nFALLECIDOS\nN°,Nombre,Edad\n1,Úrsula Peña,70\n"
        "Heridos:\n2,Iñaki Ordóñez,34\n,Subtotal,2\n"
        "Clínica Luna\nN°,Nombre,Edad\n1,Ed Ruiz,8\n,Ana Valencia,\n3,,\nTOTAL: 4 pacientes\n"
    )
    assert read(text) == [
        ("Úrsula Peña", 70, "HOSPITAL DEL SOL", "deceased"),
        ("Iñaki Ordóñez", 34, "HOSPITAL DEL SOL", "injured"),
        ("Ed Ruiz", 8, "Clínica Luna", None),
        ("Ana Valencia", None, "Clínica Luna", None),
    ]
    assert set(read(text, "source_date")) == {datetime(2026, 6, 26, tzinfo=UTC)}


@pytest.mark.parametrize(
    ("heading", "status"),
    [("Otros pacientes", None), ("Heridos y localizados", None), ("LOS DEMÁS", "unread")],
)
def test_a_heading_of_deaths_reaches_no_row_past_a_line_that_may_end_it(heading, status):
    text = f"Fallecidos\nNombre,Edad\nÚrsula Peña,70\n{heading}\nEd Ruiz,8\n"
    assert read(text, "status")[-1] == status


@pytest.mark.parametrize(
    ("text", "place", "status"),
    [
        ("Nombre,Ciudad,Estado,Situación\nEd Ruiz,Macuto,La Guaira,Muerto", "Macuto", "deceased"),
        ("Clínica Sol\nNombre,Procedencia\nEd Ruiz,Macuto", "Clínica Sol", None),
        ("Fallecidos: 3\nNombre,Edad\nEd Ruiz,8", None, None),
        ("Lista de fallecidos\nNombre,Estado\nEd Ruiz,", None, "unread"),
        ("Nombre,¿Dónde fue vista por última vez?,¿Ya apareció?\nEd,Mamo,Sí", "Mamo", "found"),
        ("Nombre,Tipo,Lugar,Estado\nEd Ruiz,Paciente,Hospital,Herido", "Hospital", "injured"),
        ("Nombre,Estado\nEd Ruiz,Miranda", "Miranda", None),
        ("Nombre,Estado,Condición\nEd Ruiz,Herido,Diabético", None, "injured"),
        ("Nombre,Estatus,Condición\nEd Ruiz,Localizado,Sin vida", None, "deceased"),
        ("Nombre,¿Cómo está?\nEd Ruiz,Sano y salvo", None, "found"),
        ("Nombre,Estado del acompañante\nEd Ruiz,Fallecido", None, None),
        ("Nombre,Estado civil\nEd Ruiz,Casado", None, None),
        ("Nombre,¿Localizado?\nEd Ruiz,No", None, "missing"),
        ("Nombre,Herido,Fallecido\nEd Ruiz,X,", None, "injured"),
        ("Nombre,Fallecido\nEd Ruiz,No", None, None),
        ("Nombre,Sector,Ciudad,Dirección\nEd Ruiz,Mamo,Macuto,Casa 3", "Mamo, Macuto", None),
        ("Nombre,Estado,Nota\nEd Ruiz,Herido,con su tía, piso 3", None, "injured"),
        ("Nombre,¿Ya apareció?\nEd Ruiz,Todavía no", None, "missing"),
        ('Nombre,¿Ya apareció?\nEd Ruiz,"Sí, gracias a Dios"', None, "found"),
        ('Nombre,¿Ya apareció?\nEd Ruiz,"Sí, sin vida"', None, "deceased"),
        ('Nombre,¿Ya apareció?\nEd Ruiz,"Si alguien sabe"', None, "unread"),
        ("Nombre de la persona desaparecida,Edad\nEd Ruiz,8", None, "missing"),
        ("Nombre del fallecido,Estado\nEd Ruiz,Vivo", None, "found"),
        ("Nombre del niño,Centro de salud al que fue trasladado\nEd,Sol", "Sol", None),
        ("Name of missing person,Last known location\nEd,Mamo", "Mamo", "missing"),
        ("Nombre y apelido,Ubicasion\nEd Ruiz,Mamo", "Mamo", None),
        ("Nombre,Lugar,Estado\nEd Ruiz,Macuto,calle 3,Herido", None, "injured"),
        ("Nombre,Lugar,Estado\nEd Ruiz,calle 3,herido,fallecido", None, "unread"),
    ],
)
def test_which_column_is_the_status_and_which_the_place(text, place, status):
    assert read(text, "last_known_location", "status") == [(place, status)]


@pytest.mark.parametrize(
    ("letters", "sexes"),
    [
        ("MF", ["male", "female"]),
        ("MH", ["female", "male"]),
        ("VH", ["male", "female"]),
        ("M", [None]),
    ],
)
def test_a_column_settles_what_m_means(letters, sexes):
    assert read("Nombre,Sexo\n" + "".join(f"Ed Ruiz,{c}\n" for c in letters), "sex") == sexes


@pytest.mark.parametrize(
    ("other", "habits", "day"),
    [
        ("25/06/2026", {}, "2026-07-02"),
        ("6/25/26", {}, "2026-02-07"),
        ("03/07/2026", {}, None),
        ("03/07/2026", {"date_order": "day-first"}, "2026-07-02"),
    ],
)
def test_a_column_settles_the_order_of_its_dates(other, habits, day):
    dated = read(f"Nombre,Fecha\nEd Ruiz,02/07/2026\nAl Paz,{other}", "source_date", **habits)[0]
    assert (dated and dated.date().isoformat()) == day


@pytest.mark.parametrize(
    ("typed", "iso"),
    [
        ("15/04/52", "1952-04-15"),
        ("26-jun-26", "2026-06-26"),
        ("viernes, 26 de junio de 2026", "2026-06-26"),
        ("26/12", "2025-12-26"),
        ("June 26, 2026", "2026-06-26"),
        ("46199", "2026-06-26"),
        ("26/06/2026 3:15 p. m.", "2026-06-26T15:15:00-04:00"),
        ("26/06/2026 a las 3 pm", "2026-06-26T15:00:00-04:00"),
        ("2026/06/26 9:41:07 a. m. GMT-5", "2026-06-26T09:41:07-05:00"),
        ("31/06/2026", None),
    ],
)
def test_dates_as_typed(typed, iso):
    assert in_iso(typed, None, NOW.date()) == iso


def test_tables_side_by_side():
    text = "Nombre,Estado,,Nombre,Estado\nEd Ruiz,Vivo,,Al Paz,Muerto\nSala Paz Io,,,,"
    assert read(text, "full_name", "status") == [
        ("Ed Ruiz", "found"),
        ("Al Paz", "deceased"),
        ("Sala Paz Io", None),
    ]


def test_ditto_marks_and_ages():
    text = "Nombre,Edad,Lugar\nEd,34a,Macuto\nAl,aprox. 40,ídem\nIo,RN,-\nBo,1 año 3 meses,"
    assert read(text, "age_low", "last_known_location") == [
        (34, "Macuto"),
        (40, "Macuto"),
        (0, None),
        (1, None),
    ]


def test_a_row_keeps_its_id_when_its_news_changes_and_twin_rows_are_two():
    before, after = (
        read(PLAIN.replace("Herido", word), "external_id") for word in ("Herido", "Vivo")
    )
    assert before == after
    assert len(set(read("Nombre,Lugar\nNN,Macuto\nNN,Macuto", "external_id"))) == 2


def test_a_mapping_by_header_or_by_number():
    columns = read_mappings(["Quién=nombre completo", "Edad=ignore"])
    assert read("QUIEN,Edad\nEd Ruiz,8", columns=columns) == [("Ed Ruiz", None, None, None)]
    columns = read_mappings(["1=full_name", "2=age"])
    assert read("Ed Ruiz;8\nAl Paz;9", "age_low", columns=columns) == [8, 9]
    for headers in ("Quién,Edad\nEd Ruiz,8", "Edad,Nombre\n8,Ed Ruiz"):
        assert read(headers, columns=columns) == [("Ed Ruiz", 8, None, None)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" \n", "it is empty"),
        (b"Ed Ruiz,8\n", "no column of names"),
        (b"\xd0\xcf\x11\xe0", "Save it as .xlsx"),
        (b"PK\3\4 cut", "not a workbook"),
        (b"%PDF\0\x81\x8d", "not text"),
        (b'{"nombre": "Ed"}\n{"nombre":', "not valid JSON"),
    ],
)
def test_what_cannot_be_read_says_why(content, cause):
    with pytest.raises(CompuertaError, match=cause):
        read(content)
