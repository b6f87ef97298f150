"""Each file in the reference cases gives what their index says."""

import re

import pytest


@pytest.fixture
def load(registry, shared):
    def load(*names):
        for name in names:
            intake = registry.upload("list", (shared / "cases/persons" / name).read_bytes())
            assert intake.bad == []
        return sorted(registry.persons(), key=lambda person: person["full_name"])

    return load


@pytest.mark.parametrize(
    ("names", "field", "values"),
    [
        ("row-numbers-1.csv row-numbers-2.csv", "age", [40, 8, 77, 23]),
        ("numbering-restarts.csv", "age", [20, 30, 70, 9]),
        ("two-surnames.csv", "family_name", ["Zamora Quintero"]),
        ("paternal-maternal.csv", "family_name", ["Yépez Urbina"]),
        ("hospital.csv", "status", ["injured", "deceased"]),
        ("hospital.csv", "last_known_location", ["Hospital Pérez Carreño", "Hospital Vargas"]),
        ("web-form.csv", "source_date", ["2026-06-25T14:00:00Z"]),
        ("web-form.csv", "last_known_location", ["Macuto"]),
        ("state-is-a-place.csv", "status", ["deceased"]),
        ("state-is-a-place.csv", "last_known_location", ["Macuto"]),
        ("sections.csv", "last_known_location", ["HOSPITAL VARGAS", "HOSPITAL PEREZ CARREÑO"]),
        ("dates.csv", "source_date", [f"2026-{d}T00:00:00Z" for d in ("06-25", "07-02", "06-26")]),
        ("windows-1252.csv utf-16.txt workbook.xlsx", "status", ["injured", "deceased"]),
        ("surnames-first.csv", "age", [30]),
        ("wrapped.json lines.json", "status", ["unknown"] * 2),
    ],
)
def test_what_is_read(load, names, field, values):
    assert [person[field] for person in load(*names.split())] == values


def test_status_words(load, registry):
    load("status-words.csv")
    initials = "SELECT string_agg(left(status, 1), '' ORDER BY report_id) FROM localize.reports"
    assert registry.value(initials) == "dddfffiiifmdfd"


def test_nothing_private_is_published(load, registry):
    load("hospital.csv", "web-form.csv", "numbers-in-text.csv", "cedula-as-id.csv")
    private = r"\b555\b|5550001|5551234|345\W?678|876\W?543|18456789|wa\.me|arroba"
    assert not re.search(private, repr(registry.documents()))


def test_corrections(load):
    statuses = [person["status"] for person in load("corrected-1.csv", "corrected-2.csv")]
    assert "".join(status[0] for status in statuses) == "fiffffdffmf"


def test_removals(load, registry):
    registry.remove(*load("removed-1.csv"))
    assert load("removed-2.csv") == []
