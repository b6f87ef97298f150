import importlib
import json
from pathlib import Path

import pytest

from tests.persons.registry import PHONE, note, report, strangers
from tests.web.visitor import Visitor

EVENTS = Path(__file__).parents[2] / "events"
FULL = "Eulalia Inés Quebrada Montiel"
MARKUP = "<script>alert(1)</script>"


@pytest.fixture
def filled(registry):
    fields = {"contacto": PHONE, "description": MARKUP, "photo_url": "javascript:alert(1)"}
    registry.add("vecinos", report("1", "Zenobio Valladar", 71, "Macuto", **fields))
    registry.add("morgue", report("2", "Senobio Bayadar", 70, "Macuto", "deceased"))
    registry.add("vecinos", note("n", "1", None, 5, "Lo vieron en la plaza"))
    return registry


@pytest.fixture
def public(filled, monkeypatch):
    monkeypatch.setenv("COMPUERTA_BUCKET", "exports")
    return Visitor(importlib.import_module("functions.persons_pages.public").handler)


def test_anybody_can_search_and_sees_each_report_but_no_contact(public):
    found = public.get("/?q=bayadar&lugar=macuto")
    (link,) = found.html.xpath("//article//a/@href")
    page = public.get(link)
    for words in ("Sin noticias", "No está confirmado", "vecinos", "morgue", "la plaza", MARKUP):
        assert words in page.text
    assert page.html.xpath("//script | //a[starts-with(@href, 'javascript')]") == []
    assert b"5550101" not in found.content + page.content
    assert "No hay reportes" in public.get("/?q=nadie").text
    assert "como máximo 10 palabras" in public.get("/?q=" + "ab+" * 11).text
    assert public.get("/personas/nadie").status == 404


@pytest.mark.parametrize(("name", "status"), [("public", 200), ("review", 303)])
def test_the_sample_events(filled, name, status):
    event = json.loads((EVENTS / f"persons_{name}_page.json").read_text())
    handler = importlib.import_module(f"functions.persons_pages.{name}").handler
    assert handler(event)["statusCode"] == status


def test_long_results_come_in_pages(public, filled):
    filled.add("a", *strangers(25))
    pages = [
        public.get(f"/?lugar=macuto&page={n}").html.xpath("//article//a/@href") for n in (1, 2)
    ]
    assert ([len(page) for page in pages], len({*pages[0], *pages[1]})) == ([20, 6], 26)


def test_only_exports_are_offered_from_the_bucket(public):
    for path in ("/pfif/export-1.4.xml", "/pfif/exports/export_20260901T120003Z-5a1b2c.xml"):
        assert f"{path}?" in public.get(path).headers["Location"]
    assert public.get("/pfif/..%2Fconfig%2Fsources.yml").status == 404


@pytest.mark.parametrize(
    ("language", "zone", "words"),
    [
        (
            "es",
            "America/Caracas",
            "Según hospital · Dra. Paz · 25 jun 2026, 22:30 (hora de Caracas)",
        ),
        ("en", "Asia/Tokyo", "According to hospital · Dra. Paz · 26 Jun 2026, 11:30 (Tokyo time)"),
    ],
)
def test_a_card_names_the_source_and_time_of_the_status_shown(
    public, filled, monkeypatch, language, zone, words
):
    monkeypatch.setenv("COMPUERTA_TIME_ZONE", zone)
    origin = {"source_url": "https://hospital.example/7", "author_name": "Dra. Paz"}
    filled.add("hospital", report("7", FULL, 34, "Macuto", "found", 26 * 60 + 30, **origin))
    filled.add("primos", report("8", FULL, 34, "Macuto", at=9000))
    card = public.get(f"/?q=eulalia+quebrada&lang={language}").html.xpath("//article")[0]
    text = " ".join(card.text_content().split())
    assert (words in text, "primos" in text) == (True, False)
    assert origin["source_url"] in card.xpath(".//a/@href")


def test_a_day_without_an_hour_is_that_day_and_no_date_is_said_to_be_none(public, filled):
    filled.upload("lista", "Nombre,Estado,Fecha\nEd Ruiz,Vivo,2026-06-27\nIo Sol,Viva,")
    assert "Según lista · 27 jun 2026 " in public.get("/?q=ed+ruiz").text
    assert "Según lista · sin fecha; recibido el " in public.get("/?q=io+sol").text
