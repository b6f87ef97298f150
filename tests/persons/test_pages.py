import importlib
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from compuerta.cli.commands.persons.serve import application
from compuerta.local.web_server import serving
from compuerta.platform.database import connect
from compuerta.web.access import User
from compuerta.web.application import Application, Site
from compuerta.web.persons import review
from compuerta.web.persons.public import FOLDER
from tests.persons.registry import PHONE, note, report, strangers
from tests.web.chromium import chromium
from tests.web.visitor import Visitor

EVENTS = Path(__file__).parents[2] / "events"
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


@pytest.mark.parametrize(("user", "statuses"), [(None, (303, 401)), (User("ana"), (200, 403))])
def test_only_a_reviewer_decides(filled, database_url, user, statuses):
    site = Site(FOLDER, review.pages, lambda _: user, lambda: connect(database_url))
    visitor = Visitor(Application(site))
    form = {"one": 1, "other": 2, "verdict": "same"}
    answers = visitor.get("/revision"), visitor.post("/revision/decidir", form)
    assert tuple(answer.status for answer in answers) == statuses
    assert filled.person_with("1")["status"] == "missing"


def test_in_a_browser_a_reviewer_confirms_undoes_separates_and_removes(filled, database_url):
    with serving(application(database_url, "ana")) as url, chromium() as browser:
        page = browser.new_page(locale="es-VE", viewport={"width": 360, "height": 700})
        page.goto(f"{url}/revision")
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        page.get_by_role("button", name="Misma persona").click()
        expect(page.get_by_role("status")).to_contain_text("Quedaron unidos")
        assert filled.person_with("1")["status"] == "deceased"
        page.get_by_role("button", name="Deshacer").click()
        expect(page.get_by_role("heading", name="Fallecimiento sin confirmar")).to_be_visible()

        page.goto(url)
        page.get_by_label("Nombre o apellidos").fill("zenobio")
        page.keyboard.press("Enter")
        page.get_by_role("link", name="Zenobio Valladar").click()
        page.get_by_role("link", name="Separar").click()
        page.get_by_role("button", name="Es otra persona").click()
        expect(page.get_by_role("status")).to_contain_text("Quedaron separados")
        assert filled.groups() == [["1"], ["2"]]

        page.get_by_label("Identificador").fill(filled.person_with("1")["person_record_id"])
        page.keyboard.press("Enter")
        page.get_by_label("Motivo").fill("Lo pidió su familia")
        page.get_by_role("checkbox").check()
        page.get_by_role("button", name="Retirar").click()
        expect(page.get_by_role("status")).to_contain_text("Se retiró")
    assert filled.groups() == [["2"]]
