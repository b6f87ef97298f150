"""The steward's work in real Chromium, against the real state machine."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from compuerta.local.web_server import serving
from tests.fictional import fictional_report, meet_pdf, set_time
from tests.web.chromium import DESKTOP, PHONE, accessibility_faults, chromium
from tests.web.desk import SCOPE, later_meet, spoiled_report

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
    page.get_by_role("link", name="corregido.pdf").click()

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
    in_light = [row, f"{path}/history", "/results/meets/1", "/results/rankings"]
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
