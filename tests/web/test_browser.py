"""The steward's work in real Chromium, against the real state machine."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from compuerta.local.web_server import serving
from tests.fictional import fictional_report, meet_pdf, set_time
from tests.results.sessions import only
from tests.web.chromium import DESKTOP, PHONE, accessibility_faults, chromium
from tests.web.desk import SCOPE, later_meet, spoiled_report
from tests.web.forms import row_page, submit, typed

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser, desk):
    with (
        serving(desk.application) as url,
        browser.new_context(base_url=url, viewport=DESKTOP, locale="es-CL") as context,
    ):
        page, errors = context.new_page(), []
        page.on("pageerror", errors.append)
        page.on("console", lambda said: "Content Security" in said.text and errors.append(said))
        yield page
        assert errors == []


def yellow_share(picture):
    picture.scroll_into_view_if_needed()
    picture.evaluate("image => image.decode()")
    shown = Image.open(io.BytesIO(picture.screenshot())).convert("RGB")
    colours = shown.getcolors(shown.width * shown.height)
    yellow = sum(count for count, (red, green, blue) in colours if min(red, green) > blue + 80)
    return yellow / (shown.width * shown.height)


def test_a_spoiled_pdf_is_uploaded_corrected_approved_and_ranked(page):
    report, swim, true_time = spoiled_report()
    page.goto("/")
    pdf = {"name": "Copa año 1+2.PDF", "mimeType": "application/pdf", "buffer": meet_pdf(report)}

    page.locator("#files").set_input_files(pdf)
    expect(page.locator("#uploads")).to_contain_text("Requiere revisión")
    page.locator("#queue").get_by_role("link", name="Copa Bruma Austral").click()

    finding = page.locator("#impossible_time")
    expect(finding).to_contain_text(swim.name)
    assert 0.02 < yellow_share(finding.get_by_role("img")) < 0.2
    finding.get_by_label("Tiempo").fill(true_time)
    finding.get_by_label("Motivo").first.fill("Faltaba el minuto")
    finding.get_by_role("button", name="Guardar y revisar de nuevo").click()

    expect(page.locator(".heading .badge")).to_have_text("Listo para aprobar")
    page.locator("select[name=scope]").select_option(SCOPE)
    page.get_by_role("button", name="Aprobar y cargar").dblclick()
    expect(page.get_by_text("Los resultados están cargados")).to_be_visible()

    page.get_by_role("link", name="Rankings").click()
    page.get_by_label("Prueba").select_option("100-breaststroke-lcm")
    page.get_by_role("button", name="Ver").click()
    page.get_by_role("row", name=swim.name).get_by_role("link", name=true_time).click()
    expect(page.get_by_text("recibió una corrección")).to_be_visible()
    assert yellow_share(page.get_by_role("img", name="resaltada")) > 0.02


def test_a_revision_is_dragged_in_and_replaces_the_meet(page, desk):
    report = fictional_report()
    first, swim = desk.load(report), report.swims[0]
    results, before = desk.value("SELECT count(*) FROM core.result"), swim.time_text
    set_time(swim, swim.time_ms - 500)
    page.set_viewport_size(PHONE)
    page.goto("/")

    dragged = page.evaluate_handle(
        """bytes => {
            const dragged = new DataTransfer();
            dragged.items.add(new File([new Uint8Array(bytes)], "corregido.pdf"));
            return dragged;
        }""",
        list(meet_pdf(report)),
    )
    page.locator("#upload").get_by_label("Circuito").select_option(SCOPE)
    page.dispatch_event("#upload", "drop", {"dataTransfer": dragged})
    page.locator("#uploads").get_by_role("link", name="corregido.pdf").click()

    expect(page.get_by_role("listitem").filter(has_text=swim.name)).to_contain_text(
        f"{before} → {swim.time_text}"
    )
    page.get_by_label("reemplaza lo que repite").check()
    page.get_by_role("button", name="Aprobar y cargar").click()
    page.get_by_role("link", name="Ver los resultados").click()
    page.get_by_role("link", name="50 m libre").first.click()

    expect(page.get_by_role("row", name=swim.name)).to_contain_text(swim.time_text)
    assert desk.document(first).state == "replaced"
    assert desk.value("SELECT count(*) FROM core.result") == results


def test_a_folder_of_twenty_files_is_loaded_in_four_actions(page, desk, tmp_path):
    report = fictional_report(swimmers=40, races=5, relays=False)
    files = [only(report, lambda event, name=name: event.name == name) for name in report.events]
    (folder := tmp_path / "torneo").mkdir()
    (folder / ".DS_Store").write_bytes(b"not a document")
    for number, file in enumerate(files):
        (folder / f"prueba-{number}.pdf").write_bytes(meet_pdf(file))
    page.goto("/")

    page.locator("#folder").set_input_files(folder)
    expect(page.locator("#sent")).to_contain_text("20 de 20 archivos listos", timeout=120_000)
    expect(page.locator("#queue")).to_contain_text("20 archivos · 200 resultados")
    page.get_by_role("link", name="Copa Bruma Austral").click()
    page.get_by_label("Circuito").select_option(SCOPE)
    page.get_by_role("button", name="Aprobar el torneo").click()

    expect(page.get_by_text("No hay nada esperando")).to_be_visible()
    assert desk.value("SELECT array_agg(name::text) FROM core.competition") == [report.meet.name]
    assert desk.value("SELECT count(*) FROM core.result") == 200


def test_an_athlete_and_a_club_are_merged_split_and_undone_after_the_load(page, desk):
    later, name = later_meet(relays=False), fictional_report().swims[0].name
    for swim in later.swims:
        swim.name = "Casada, Otra" if swim.name == name else swim.name
    later.swims[-1].club = "Orcas Lentas"
    desk.load()
    desk.load(later)
    athletes, clubs = (f"SELECT count(*) FROM core.{table}" for table in ("athlete", "club"))
    apart = desk.value(athletes)

    def search(one, other):
        page.get_by_role("link", name="Unir o separar").click()
        page.get_by_label("Nombre de un nadador o club").fill(one)
        page.get_by_label("Otro nombre").fill(other)
        page.get_by_role("button", name="Buscar").click()

    def press(button, told):
        page.get_by_role("button", name=button).first.click()
        expect(page.get_by_role("status")).to_contain_text(told)

    page.goto("/")
    page.get_by_role("link", name="Nadadores y clubes").click()
    search(name, "casada")
    for ticked in (name, "Casada, Otra"):
        page.get_by_role("checkbox", name=ticked).check()
    press("Los marcados son la misma persona", "uno solo")
    assert desk.value(athletes) == apart - 1
    press("Es otra persona", "otra persona")
    assert desk.value(athletes) == apart
    page.get_by_role("link", name="Respuestas").click()
    press("Deshacer", "Deshecho")
    assert desk.value(athletes) == apart - 1

    for part_again, told in (("Es otro club", "dos clubes"), ("Deshacer lo último", "Deshecho")):
        search("toninas", "orcas")
        page.get_by_role("checkbox", name="Orcas Lentas").check()
        press("Unir los marcados a este", "uno solo")
        assert desk.value(clubs) == 4
        press(part_again, told)
        assert desk.value(clubs) == 5


def test_a_refresh_of_the_queue_does_not_approve_a_correction_unseen(page, desk):
    report = fictional_report()
    path = desk.drop(report)
    page.goto("/")
    row = row_page(desk, path, report.swims[0])
    submit(desk, row, "Guardar y revisar de nuevo", **typed(seed="40,00"))
    other = {"name": "otro.pdf", "mimeType": "application/pdf", "buffer": meet_pdf(later_meet())}

    page.locator("#files").set_input_files(other)
    page.get_by_role("checkbox", name="Trofeo Isla Quieta").uncheck()
    page.get_by_role("button", name="Aprobar los marcados").click()

    expect(page.get_by_role("alert")).to_contain_text("no se aprobó")
    assert desk.value("SELECT count(*) FROM core.decision") == 0


def test_a_document_is_approved_with_the_keyboard_alone(page, desk):
    path = desk.drop()
    page.goto(path)

    for _ in range(25):
        page.keyboard.press("Tab")
        assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
        if page.evaluate("document.activeElement.textContent") == "Aprobar y cargar":
            break
    page.keyboard.press("Enter")

    expect(page.get_by_text("Los resultados están cargados")).to_be_visible()


def test_pages_meet_wcag_aa_on_a_phone_in_light_and_dark(page, desk):
    desk.load(later_meet())
    desk.load()
    desk.drop(fictional_report("Abierto Lejano", people=3, seed=3), scope=None)
    path = desk.drop(spoiled_report()[0])
    row = desk.visitor.get(path).html.xpath("//a[contains(@href, '/rows/')]/@href")[0]
    in_both = ["/", path, "/results/athletes/1"]
    in_light = [
        row,
        path.replace("documents", "queue"),
        "/people/search?q=an",
        "/scopes",
        f"{path}/history",
        "/results/meets/1",
        "/results/rankings",
    ]
    page.set_viewport_size(PHONE)

    faults = []
    for scheme, targets in (("light", in_both + in_light), ("dark", in_both)):
        page.emulate_media(color_scheme=scheme)
        for target in targets:
            page.goto(target)
            page.evaluate("document.querySelectorAll('details').forEach(part => part.open = true)")
            faults += accessibility_faults(page)

    assert faults == []


def test_another_website_in_the_same_browser_cannot_decide(page, desk):
    path = desk.drop()
    target = page.goto(path).url
    seen = page.locator("[name=seen]").first.input_value()
    form = f"""<form method="post" action="{target}/approval"><input name="seen" value="{seen}">
        <input name="scope" value="{SCOPE}"><button>Go</button></form>"""
    reply = {"statusCode": 200, "headers": {"Content-Type": "text/html"}, "body": form}

    with serving(lambda _: reply) as elsewhere:
        page.goto(elsewhere)
        page.get_by_role("button").click()
        expect(page.get_by_role("heading")).to_have_text("La solicitud vino de otro sitio")

    assert desk.value("SELECT count(*) FROM core.decision") == 0
