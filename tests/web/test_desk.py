"""The desk's pages and forms, on real PostgreSQL and the real state machine."""

import io
import json
from datetime import date

import pypdf
import pytest
from PIL import Image

from compuerta.messages import message
from compuerta.results.catalog.calendar import PlannedMeet, import_calendar
from compuerta.results.drivers.discovery.health import record_check
from compuerta.results.lifecycle.receive import (
    Origin,
    receive_file,
)
from compuerta.results.lifecycle.state import record_failure
from compuerta.results.model.findings import failure, technical_fault
from tests.fictional import fictional_report, meet_pdf, set_time
from tests.web.desk import SCOPE, later_meet, spoiled_report
from tests.web.forms import submit


def test_the_queue_says_what_waits_and_why(desk):
    desk.drop(spoiled_report()[0])
    desk.drop(later_meet())
    desk.drop(b"not a PDF", name="lista.pdf")
    day = date(2020, 8, 1)
    import_calendar(desk.db, [PlannedMeet("Copa Cordillera", day, day, "scm", None)], "ana")
    record_check(
        desk.db,
        "liga",
        "https://liga.example",
        0,
        {},
        [message("source.empty", url="https://liga.example")],
    )

    text = desk.visitor.get("/").text

    in_order = [
        "Copa Bruma Austral", "Un tiempo es imposible para su distancia", "recién",
        "Trofeo Isla Quieta", "Listo para aprobar", "lista.pdf", "El archivo no es un PDF",
        "Copa Cordillera", "https://liga.example no tiene enlaces a PDF",
    ]  # fmt: skip
    assert sorted(in_order, key=text.index) == in_order
    assert "A time is impossible for its distance" in desk.visitor.get("/?lang=en").text


def test_an_invitation_is_queued_only_if_a_person_sent_it(desk):
    for name, url in (("subida.pdf", None), ("vigilada.pdf", "https://liga.example/a.pdf")):
        document = receive_file(desk.db, desk.store, name.encode(), Origin(name, url))
        record_failure(desk.db, document.sha256, failure("not_results", "This is an invitation."))

    queue = desk.visitor.get("/").text

    assert ("subida.pdf" in queue, "vigilada.pdf" in queue) == (True, False)
    assert "vigilada.pdf" in desk.visitor.get("/documents").text


def test_a_diff_against_what_is_no_longer_loaded_cannot_be_approved(desk):
    desk.load()
    mine, theirs = (desk.drop(meet_pdf() + tail) for tail in (b"\n", b"\n\n"))
    page = desk.visitor.get(mine)
    submit(desk, desk.visitor.get(theirs), "Aprobar y cargar", relation="replace")
    desk.wait_for(theirs, "loaded")

    assert submit(desk, page, "Aprobar y cargar", relation="replace").status == 409


def test_opening_a_notice_decides_nothing_and_no_page_or_log_holds_the_token(desk):
    path = desk.drop(spoiled_report()[0])
    token = desk.value("SELECT task_token FROM compuerta.waiting_task")
    tabs = ["", "/events", "/people", "/history", "/progress"]

    answers = [desk.visitor.get(page) for page in ["/", "/documents", *(path + t for t in tabs)]]

    assert {answer.status for answer in answers} == {200}
    assert desk.value("SELECT count(*) FROM core.decision") == 0
    answers.append(submit(desk, answers[2], "Rechazar", reason="No es nuestro"))
    assert not any(token in repr(answer) for answer in answers)
    assert token not in (desk.store.root.parents[1] / "functions.log").read_text()


def test_an_approval_wakes_the_waiting_execution(desk):
    path = desk.drop(scope=None)
    execution = desk.value("SELECT execution FROM compuerta.waiting_task")

    submit(desk, desk.visitor.get(path), "Aprobar y cargar", scope=SCOPE)

    assert desk.pipeline.stack.follow(execution)["status"] == "SUCCEEDED"
    assert desk.value("SELECT DISTINCT approved_by FROM core.provenance") == "ana"
    assert "Los resultados están cargados" in desk.visitor.get(path).text


def test_a_second_reviewer_gets_a_clear_answer_and_no_second_load(desk):
    path = desk.drop()
    page = desk.visitor.get(path)

    first, second = (submit(desk, page, "Aprobar y cargar") for _ in range(2))
    desk.wait_for(path, "loaded")
    late = submit(desk, page, "Rechazar", reason="No")

    assert [first.status, second.status, late.status] == [303, 409, 409]
    assert "ya decidió" in second.text
    assert desk.value("SELECT count(*) FROM core.decision") == 1
    assert desk.value("SELECT count(*) FROM core.load_run") == 1


def test_a_page_from_before_a_correction_cannot_approve(desk):
    path = desk.drop()
    page = desk.visitor.get(path)
    submit(desk, page, "Guardar y revisar de nuevo", **{"set.name": "Copa Otra", "reason": "Error"})

    assert submit(desk, page, "Aprobar y cargar").status == 409
    assert desk.visitor.post(f"{path}/approval", {"scope": SCOPE}).status == 409
    assert desk.value("SELECT count(*) FROM core.decision") == 0
    assert desk.value("SELECT arguments FROM core.correction") == {"name": "Copa Otra"}


def test_a_blocked_document_cannot_be_approved_by_a_made_up_form(desk):
    path = desk.drop(spoiled_report()[0])
    page = desk.visitor.get(path)
    seen = page.html.xpath("//input[@name='seen']/@value")[0]

    answer = desk.visitor.post(f"{path}/approval", {"seen": seen, "scope": SCOPE})

    assert "Aprobar y cargar" not in page.text
    assert answer.status == 409
    assert "--" not in answer.text
    assert desk.document(path).state == "requires_review"


def test_clean_meets_are_approved_together_from_the_queue(desk):
    paths = [desk.drop(), desk.drop(later_meet(), scope=None)]

    submit(desk, desk.visitor.get("/"), "Aprobar los marcados", scope=SCOPE)

    for path in paths:
        desk.wait_for(path, "loaded")


def test_one_without_a_scope_is_left_waiting_and_the_page_says_so(desk):
    path = desk.drop(scope=None)

    answer = submit(desk, desk.visitor.get("/"), "Aprobar los marcados")

    assert "Un documento no se aprobó" in desk.visitor.get(answer.headers["Location"]).text
    assert desk.document(path).state == "validated"


def test_a_finding_has_its_picture_and_an_excerpt(desk):
    path = desk.drop(spoiled_report(swimmers=80)[0])
    (source,) = desk.visitor.get(path).html.xpath("//section[@id='impossible_time']//img/@src")

    picture = Image.open(io.BytesIO(desk.visitor.get(source).content))
    excerpt = pypdf.PdfReader(io.BytesIO(desk.visitor.get(f"{path}/excerpt").content))

    assert picture.width > 2 * picture.height
    assert len(excerpt.pages) == 1
    assert "imposible" in excerpt.pages[0]["/Annots"][0].get_object()["/Contents"]
    assert desk.visitor.get(f"{path}/pages/99").status == 404


def test_an_unreadable_file_is_never_opened_in_place_and_can_be_dismissed(desk):
    path = desk.drop(b"<script>alert(1)</script>", name='a"\r\nX: y.pdf')

    original = desk.visitor.get(f"{path}/pdf")
    submit(desk, desk.visitor.get(path), "Rechazar", reason="No es un PDF")

    assert original.headers["Content-Type"] == "application/octet-stream"
    assert original.headers["Content-Disposition"].startswith('attachment; filename="a_X_y.pdf";')
    assert "No hay nada esperando" in desk.visitor.get("/").text


def test_a_technical_fault_can_be_tried_again(desk):
    path = desk.drop()
    record_failure(desk.db, desk.document(path).sha256, technical_fault("KeyError"))

    submit(desk, desk.visitor.get(path), "Intentar de nuevo")

    desk.wait_for(path, "validated")


def test_a_load_is_undone_once(desk):
    page = desk.visitor.get(desk.load())

    answers = [submit(desk, page, "Deshacer la carga", reason="Era provisorio") for _ in range(2)]

    assert [answer.status for answer in answers] == [303, 409]
    assert desk.value("SELECT count(*) FROM core.result") == 0


def test_text_from_a_pdf_stays_text_on_every_page(desk):
    markup = '<u x="1">Orcas&Co</u>'
    report = fictional_report(f"Copa {markup}", relays=False)
    for swim in report.swims:
        swim.club = markup
    loaded = desk.load(report, name=f"{markup}.pdf".replace("/", ""))
    set_time(report.swims[0], report.swims[0].time_ms - 10)
    report.swims.pop()
    waiting = desk.drop(report)
    pages = ["/", "/documents", loaded, waiting, f"{loaded}/history", "/results",
             "/results/meets/1", "/results/rankings", "/results/standings", "/results/athletes/1",
             "/results/clubs/1", f"/queue/{desk.document(waiting).sha256}",
             "/people/search?q=orcas", "/results/lines/swim/1",
             "/results/search?q=%3Cu+x%3D%221%22%3E"]  # fmt: skip

    for answer in map(desk.visitor.get, pages):
        assert markup in answer.text
        assert not answer.html.xpath("//u")


def test_an_upload_past_the_limit_is_refused_before_it_is_sent(desk):
    small, large = ({"name": "año 1+2.PDF", "size": size, "scope": SCOPE} for size in (9, 10**9))

    assert "a%C3%B1o+1%2B2.PDF" in json.loads(desk.visitor.post("/uploads", small).content)["url"]
    assert "pesa 954 MB y el límite es 150 MB" in desk.visitor.post("/uploads", large).text


@pytest.mark.parametrize(
    "target",
    ["/documents/zz", "/documents/abc", "/results/meets/9", "/results/athletes/-1",
     "/results?page=x", "/results/athletes/99999999999999999999999", "/results/lines/other/1",
     "/static/..", "/x/y"],
)  # fmt: skip
def test_what_does_not_exist_is_not_found(desk, target):
    assert desk.visitor.get(target).status == 404


def test_an_empty_database_has_every_list(desk):
    lists = ["/", "/documents", "/results", "/results/rankings", "/results/standings"]

    answers = [desk.visitor.get(page) for page in [*lists, "/results/search?q=%00%25"]]

    assert {answer.status for answer in answers} == {200}
