"""The reviewers' pages: who may use them, and what a reviewer and a relative see in a browser."""

import re
from contextlib import contextmanager
from pathlib import Path
from string import Formatter

import pytest
from playwright.sync_api import expect

from compuerta.cli.commands.persons.serve import application
from compuerta.local.web_server import serving
from compuerta.persons.registry.verdicts import state_of
from compuerta.platform.database import connect
from compuerta.web.access import User
from compuerta.web.application import Application, Site
from compuerta.web.persons.public import FOLDER
from compuerta.web.persons.reviewing import review_pages
from compuerta.web.words import read_words
from tests.persons.registry import PHONE, report
from tests.web import chromium as browsing
from tests.web.visitor import Visitor

FULL = "Evaristo Luis Quebrada Montiel"
PAGES = review_pages(lambda: None)
OPEN_TO_THE_SIGNED_IN = {"/revision", "/revision/separar", "/revision/decisiones"}


@pytest.fixture
def disputed(registry):
    for at, (source, status) in enumerate(
        {"familia": "missing", "morgue": "deceased", "hospital": "found"}.items()
    ):
        registry.add(
            source, report(source, FULL, 34, "Macuto", status, 600 + at * 60, contacto=PHONE)
        )
    return registry


@contextmanager
def site(database_url):
    with serving(application(database_url, "ana")) as url, browsing.chromium() as browser:
        yield browser.new_context(locale="es-VE", viewport=browsing.PHONE, base_url=url)


def click(page, name):
    assert browsing.accessibility_faults(page) == []
    page.get_by_role("button", name=name).first.click()


@pytest.mark.parametrize("user", [None, User("eva")], ids=["signed out", "no reviewer"])
def test_only_a_reviewer_changes_or_uploads_anything(disputed, database_url, user):
    disputed.upload("lista", "Nombre,Estado\nEd Ruiz,Raro")
    verdict = disputed.decide("unsure", "morgue", "hospital")
    name, before = disputed.persons()[0]["person_record_id"], disputed.dump()
    visitor = Visitor(
        Application(Site(FOLDER, PAGES, lambda _: user, lambda: connect(database_url)))
    )
    form = {"verdict": "apart", "report": 2, "seen": state_of(disputed.db, [2]), "persona": name}
    form |= {"reason": "x", "verdict_id": verdict, "held_id": 1, "answer": "found"}
    for page in PAGES:
        if page.method == "POST":
            assert visitor.post(page.path, form).status == (403 if user else 401), page.path
            continue
        answer = visitor.get(f"{page.path}?persona={name}")
        allowed = 200 if page.path in OPEN_TO_THE_SIGNED_IN else 403
        assert answer.status == (allowed if user else 303), page.path
        if user:
            assert answer.html.xpath("//main//form[@method='post']//button") == []
    assert disputed.dump() == before


def test_a_relative_sees_both_words_and_a_reviewer_takes_the_namesake_out(disputed, database_url):
    with site(database_url) as browser:
        relative, reviewer, colleague = (browser.new_page() for _ in range(3))
        relative.goto("/")
        relative.get_by_role("searchbox").fill("evaristo quebrada")
        relative.keyboard.press("Enter")
        card = relative.get_by_role("article")
        expect(card.get_by_role("heading")).to_contain_text("Persona localizada En disputa")
        expect(card).to_contain_text("Según hospital · 25 jun 2026, 08:00 (hora de Caracas)")
        expect(card).to_contain_text("Según morgue · 25 jun 2026, 07:00 (hora de Caracas)")
        card.get_by_role("link", name=FULL).click()
        expect(relative.get_by_text("Las noticias se contradicen")).to_be_visible()
        assert browsing.accessibility_faults(relative) == []

        for page in (reviewer, colleague):
            page.goto("/revision")
        click(colleague, "Este estado es el cierto")
        death = reviewer.locator(".sides > div", has_text="Según morgue")
        death.get_by_role("button", name="Es otra persona").click()
        expect(reviewer.get_by_role("heading", name="Quedarían 2 personas")).to_be_visible()
        expect(reviewer.get_by_role("article").first).to_contain_text("Según familia")
        assert len(disputed.groups()) == 1
        click(reviewer, "Confirmar")
        expect(reviewer.get_by_role("status")).to_contain_text("Quedaron separados")

        click(colleague, "Confirmar")
        expect(colleague.get_by_role("alert")).to_contain_text("Esto cambió mientras")
        assert disputed.groups() == [["familia", "hospital"], ["morgue"]]
        relative.reload()
        expect(relative.get_by_role("main")).not_to_contain_text("Fallecimiento")

        reviewer.get_by_role("link", name="Decisiones", exact=True).click()
        reviewer.get_by_role("searchbox").fill("quebrada")
        click(reviewer, "Buscar")
        expect(reviewer).to_have_url(re.compile("q=quebrada"))
        click(reviewer, "Deshacer")
        expect(reviewer.get_by_role("heading", name="Fallecimiento en disputa")).to_be_visible()


def test_a_reviewer_joins_a_pair_then_removes_them_with_a_duplicate(registry, database_url):
    registry.add("a", report("1", "Casimiro Tejar"), report("2", "Casimiro Tejar"))
    with site(database_url) as browser:
        page = browser.new_page()
        page.goto("/revision")
        click(page, "Misma persona")
        click(page, "Confirmar")
        expect(page.get_by_role("status")).to_contain_text("Quedaron unidos")
        registry.add("b", report("3", "Casimiro Tejar Ruiz", 52), report("4", "Ed Ruiz"))
        registry.sync()

        page.goto(f"/personas/{registry.person_with('1')['person_record_id']}")
        page.get_by_role("link", name="Separar").click()
        page.get_by_role("checkbox", name="Casimiro Tejar Ruiz").check()
        page.get_by_label("Motivo").fill("Lo pidió su familia")
        page.get_by_label("Entiendo").check()
        click(page, "Retirar")
        expect(page.get_by_role("status")).to_contain_text("Se retiró")
        download = page.request.get("/pfif/export.json").json()
    assert [person["full_name"] for person in download] == ["Ed Ruiz"]
    assert not [k for k in registry.bucket.list_keys("") if b"Tejar" in registry.bucket.get(k)]


def test_a_reviewer_uploads_a_list_corrects_its_reading_and_confirms(registry, database_url):
    text = (
        "HOSPITAL DEL SOL\r\nPaciente;Cédula;Evol.;Fecha\r\n"
        "Iñaki Ordóñez;V-12.345.678;Estable;02/07/2026\r\nÚrsula Peña;;Código rojo;03/07/2026\r\n"
    )
    file = {"name": "día 2.csv", "mimeType": "text/csv", "buffer": text.encode("utf-16")}
    with site(database_url) as browser:
        page = browser.new_page()
        page.goto("/revision/cargar")
        page.get_by_label("Archivo").set_input_files(file)
        page.get_by_label("Quién la envía").fill("Hospital del Sol")
        click(page, "Ver cómo se lee")
        expect(page.get_by_role("main")).to_contain_text("línea 3: Fecha no se entiende")
        page.get_by_label("Evol.").select_option(label="Estado")
        page.get_by_label("Fechas como").select_option(label="Día primero")
        click(page, "Publicar la lista")
        expect(page.get_by_role("status")).to_contain_text("Usted cambió cómo se lee")
        click(page, "Leer de nuevo")
        expect(page.get_by_role("row", name="Iñaki")).to_contain_text("Con heridas")
        expect(page.get_by_role("row", name="Iñaki")).to_contain_text("2 jul 2026")
        assert ("345" in page.inner_text("main"), registry.persons()) == (False, [])
        click(page, "Publicar la lista")
        expect(page.get_by_role("article")).to_contain_text("Código rojo")
        assert registry.statuses() == [("Iñaki Ordóñez", "injured")]
        click(page, "Con heridas")
        expect(page.get_by_role("status")).to_contain_text("Se guardó")
    assert registry.persons()[0]["source_name"] == "Hospital del Sol"
    assert registry.upload("hospital-del-sol", text).counts()["unchanged"] == 2
    assert registry.value("SELECT count(*) FROM localize.uploads") == 0


def test_a_removal_among_very_many_deletes_the_downloads(disputed, database_url, monkeypatch):
    monkeypatch.setattr("compuerta.persons.exports.publishing._WRITTEN_AT_ONCE", -1)
    disputed.sync()
    form = {"persona": disputed.persons()[0]["person_record_id"], "reason": "x"}
    visitor = Visitor(application(database_url, "ana"))
    assert visitor.post("/revision/retirar", form).status == 409
    visitor.post("/revision/retirar", form | {"seen": state_of(disputed.db, [1])})
    assert disputed.bucket.list_keys("pfif/") == []
    assert disputed.sync()["exported"]


def test_every_word_that_a_page_names_exists_alike_in_both_languages():
    spanish, english = (words.texts for words in read_words([FOLDER.parent, FOLDER]).values())
    templates = "".join(map(Path.read_text, FOLDER.glob("templates/*.html")))
    assert set(re.findall(r"""\bt\(["'](\w+\.\w+)["']""", templates)) <= spanish.keys()
    for key in spanish:
        names = [
            {part[1] for part in Formatter().parse(t[key])} - {None} for t in (spanish, english)
        ]
        assert names[0] == names[1], key
