"""Rows, values, places and sources.yml, as people write them."""

import json
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from compuerta.errors import UsageError
from compuerta.persons.feeds.formats import read_json
from compuerta.persons.feeds.reading import BadRowError, RowReader
from compuerta.persons.feeds.sources import Source, read_sources
from compuerta.persons.places import locate, place_name

NOW = datetime(2026, 7, 1, tzinfo=UTC)
NOON = datetime(2026, 6, 25, 12, tzinfo=UTC)


def read(**fields):
    content = json.dumps([{"person_record_id": "1", "full_name": "Casimiro Tejar"} | fields])
    reader = RowReader(NOW)
    return reader.read(read_json(content.encode()).rows[0]), reader.warnings


@pytest.mark.parametrize(
    "written",
    [
        "2026-06-25T12:00:00Z",
        "2026-06-25T08:00:00.000-04:00",
        "2026-06-25 12:00",
        1782388800000,
        "25/06/2026 12:00",
        "6/25/2026 12:00:00 PM",
    ],
)
def test_dates(written):
    assert read(source_date=written)[0].source_date == NOON


@pytest.mark.parametrize(
    ("fields", "ages"),
    [
        ({"age": 0}, (0, 0)),
        ({"age": 30.0}, (30, 30)),
        ({"Edad": "30 años"}, (30, 30)),
        ({"age": "18 meses"}, (1, 1)),
        ({"age": "35-45"}, (35, 45)),
        ({"date_of_birth": "1990"}, (35, 36)),
        ({"date_of_birth": "1990-08-01"}, (35, 35)),
    ],
)
def test_ages(fields, ages):
    record, _ = read(**fields)
    assert (record.age_low, record.age_high) == ages


@pytest.mark.parametrize(
    ("field", "written"),
    [("source_date", "05/06/2026"), ("age", "-3"), ("age", 400)],
)
def test_an_unreadable_field_is_left_empty_with_a_warning(field, written):
    record, (warning,) = read(**{field: written})
    assert record == read()[0]
    assert str(warning).startswith(f"record 1: {field} ")


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"full_name": "???"}, "no name"),
        ({"full_name": "a" * 301}, "longer than 300"),
        ({"person_record_id": None}, "no person_record_id"),
        ({"expiry_date": "pronto"}, "expiry_date"),
    ],
)
def test_bad_rows(fields, reason):
    with pytest.raises(BadRowError, match=reason):
        read(**fields)


def test_extra_fields_may_come_in_other():
    record, _ = read(other="Contacto: +58 400 555-0101 | Nota: En Valencia: sala 3")
    assert (record.contact, record.remark) == ("5550101", "En Valencia: sala 3")
    assert record == read(contacto="04005550101", localizado_nota="En Valencia: sala 3")[0]


FIELDS = "full_name age source_date expiry_date date_of_birth status other notes note_record_id"
VALUES = st.one_of(
    st.text(st.characters(), max_size=20),
    st.text("0123456789-/:. TZ+", max_size=25),
    st.integers(),
    st.floats(),
    st.lists(st.none() | st.dictionaries(st.text(max_size=3), st.integers()), max_size=2),
)


@given(st.dictionaries(st.sampled_from(FIELDS.split()), VALUES))
def test_any_row_is_read_or_set_aside(fields):
    try:
        record, _ = read(**fields)
    except BadRowError:
        return
    assert b"\0" not in "".join(value for value in record if isinstance(value, str)).encode()


@pytest.mark.parametrize(
    ("written", "place"),
    [
        ("CATIA LA MAR", "catia la mar"),
        ("Sector Caraballeda", "caraballeda"),
        ("Maiquetia, Venezuela", "maiquetia"),
        ("Tanaguarna", "tanaguarena"),
        ("Macuto, La Guaira", "macuto"),
        ("Caracas, Altamira", "altamira"),
        ("Catia, Caracas", "catia de caracas"),
        ("Edificio Sol, piso 3, Los Corales", "los corales"),
        ("Guaira", "la guaira"),
        ("Sector Río Inventado, Venezuela", "rio inventado"),
        ("Venezuela", ""),
        ("Hospital Vargas", "hospital vargas"),
        ("Hospital Dr. José María Vargas de Caracas", "caracas"),
        ("Hospital José María Vargas, La Guaira", "la guaira"),
        ("Hospital Naval, Vargas", "estado la guaira"),
        ("Refugio en el estado Vargas", "estado la guaira"),
        ("Hospital de Pariata", "pariata"),
        ("Hospital Periférico de Catia", "catia de caracas"),
        ("Av. Francisco de Miranda, Chacao", "chacao"),
        ("Edificio Valencia, Macuto", "macuto"),
        ("Calle San Felipe Macuto", "macuto"),
    ],
)
def test_places(written, place):
    assert place_name(locate(written)) == place


SOURCE = "sources:\n  - id: no\n    name: N\n    namespace: n.example\n    base_url: http://n/\n"


def test_sources_have_a_default_rate_limit():
    assert read_sources(SOURCE.encode(), "f") == [Source("no", "N", "n.example", "http://n", 100)]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "must hold `sources:`"),
        ("sources: [", "not valid YAML"),
        (SOURCE.replace("id: no", "id: a b"), "source 1: a source's id"),
        (SOURCE.replace("http:", "file:"), "base_url must"),
        (SOURCE.replace("    name: N\n", ""), "name is missing"),
        (SOURCE + "    rate_limit: 5", "rate_limit is not a field"),
        (SOURCE + "    rate_limit_ms: -5", "whole number"),
        (SOURCE + SOURCE.removeprefix("sources:\n"), "source 2: the id no is used twice"),
    ],
)
def test_sources_are_checked(text, complaint):
    with pytest.raises(UsageError, match=complaint):
        read_sources(text.encode(), "sources.yml")
