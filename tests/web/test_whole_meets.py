"""A meet's files at the desk: grouped, completed, waived and approved together."""

from dataclasses import replace

from compuerta.results.lifecycle.receive import Origin, receive_file
from compuerta.results.lifecycle.state import record_failure
from compuerta.results.model.findings import failure
from tests.fictional import fictional_report, meet_pdf, set_time
from tests.results.sessions import event_by_event
from tests.web.desk import SCOPE, later_meet, spoiled_report
from tests.web.forms import follow, row_page, submit, typed

APPROVE = "Aprobar el torneo"
MEETS = "SELECT count(*) FROM core.competition"


def meet_page(desk, path):
    return desk.visitor.get(f"/queue/{desk.document(path).sha256}")


def ticked(page):
    return page.html.xpath("//input[@name='document'][@checked]/@aria-label")


def saying_little(report):
    """With no name and no course."""
    report.meet = replace(report.meet, name="")
    for event in report.events.values():
        event.course = "unknown"
    return report


def test_a_meets_files_are_one_line_of_the_queue_and_one_decision(desk):
    paths = [desk.drop(file, scope=None) for file in event_by_event(fictional_report())]
    desk.drop(later_meet())
    queue = desk.visitor.get("/queue")
    (link,) = queue.html.xpath("//a[.='Copa Bruma Austral']/@href")

    submit(desk, desk.visitor.get(link), APPROVE, scope="liga_sur")

    for path in paths:
        desk.wait_for(path, "loaded")
    assert "5 archivos · 36 resultados" in queue.text
    assert (desk.value(MEETS), desk.value("SELECT count(*) FROM core.result")) == (1, 32)


def test_what_the_files_do_not_say_is_asked_once_and_what_they_say_stands(desk):
    first, *others = event_by_event(fictional_report(relays=False))
    first.meet = replace(first.meet, name="")
    paths = [desk.hand_in(file) for file in [first, *map(saying_little, others)]]
    page = meet_page(desk, paths[0])
    asked = page.html.xpath("//form//*[self::select or self::input[not(@type)]]/@name")

    submit(desk, page, APPROVE, name="Gala del Logo", course="scm")

    for path in paths:
        desk.wait_for(path, "loaded")
    assert asked == ["name", "course", "scope"]
    assert desk.value("SELECT array_agg(name::text) FROM core.competition") == ["Gala del Logo"]
    assert desk.reading(paths[0]).events == first.events
    assert {event.course for event in desk.reading(paths[1]).events.values()} == {"scm"}


def test_a_single_files_course_is_answered_in_the_queue(desk):
    report = saying_little(fictional_report())
    report.meet.name = "Copa Sin Piscina"
    path = desk.hand_in(report)
    course = {f"course.{desk.document(path).sha256}": "scm"}
    queue = desk.visitor.get("/queue")

    submit(desk, queue, "Aprobar los marcados", **course)

    desk.wait_for(path, "loaded")
    assert queue.html.xpath("//form//select/@name") == list(course)
    assert desk.value("SELECT array_agg(DISTINCT course::text) FROM core.individual_swim") == [
        "scm"
    ]


def test_two_versions_are_shown_as_that_and_neither_is_ticked(desk):
    report = fictional_report()
    files = event_by_event(report)
    desk.drop(files[0], name="prueba-1.pdf")
    old = desk.drop(files[1], name="prueba-2.pdf")
    set_time(files[1].swims[0], files[1].swims[0].time_ms - 500)
    new = desk.drop(files[1], name="prueba-2-corregida.pdf")
    page = meet_page(desk, old)

    assert ticked(page) == ["prueba-1.pdf"]
    assert "Otra versión de prueba-2-corregida.pdf" in page.text
    both = page.html.xpath("//input[@name='document']/@value")
    submit(desk, page, APPROVE, document=[both[0], both[2]])

    desk.wait_for(new, "loaded")
    desk.wait_for(old, "requires_review")
    assert "reemplaza lo que repite" in meet_page(desk, old).text
    assert ticked(meet_page(desk, old)) == []


def test_later_files_of_a_loaded_meet_are_added_with_one_decision(desk):
    first, *others = event_by_event(fictional_report())
    desk.load(first, scope="liga_sur")
    paths = [desk.drop(file, scope=None) for file in others]

    submit(desk, meet_page(desk, paths[0]), APPROVE)

    for path in paths:
        desk.wait_for(path, "loaded")
    assert (desk.value(MEETS), desk.value("SELECT count(*) FROM core.result")) == (1, 32)


def test_a_change_to_one_file_refuses_the_whole_meet(desk):
    files = event_by_event(fictional_report())
    paths = [desk.drop(file) for file in files[:2]]
    page = meet_page(desk, paths[0])
    row = row_page(desk, paths[1], files[1].swims[0])
    submit(desk, row, "Guardar y revisar de nuevo", **typed(seed="40,00"))

    assert submit(desk, page, APPROVE).status == 409
    assert desk.value("SELECT count(*) FROM core.decision") == 0


def test_a_finding_is_waived_in_many_documents_at_once(desk):
    paths = [desk.drop(spoiled_report(name=name, people=n)[0]) for n, name in enumerate("ABC")]
    (link,) = desk.visitor.get("/queue").html.xpath("//a[starts-with(@href, '/findings/')]/@href")
    page = desk.visitor.get(link)
    two = page.html.xpath("//input[@name='document']/@value")[:2]

    answer = submit(desk, page, "Aceptar sin cambios en los marcados", document=two, reason="Sí")

    assert len(page.html.xpath("//img[contains(@src, '/pages/')]")) == 3
    assert "Aceptado en los documentos marcados" in follow(desk, answer).text
    assert [desk.document(p).state for p in paths] == ["validated", "validated", "requires_review"]


def test_what_is_not_results_is_set_aside_and_dismissed_at_once(desk):
    for name in ("bases.pdf", "series.pdf"):
        document = receive_file(desk.db, desk.store, name.encode(), Origin(name, scope=SCOPE))
        record_failure(desk.db, document.sha256, failure("not_results", "This is an invitation."))
    desk.drop(meet_pdf()[:500], name="cortado.pdf")
    queue = desk.visitor.get("/queue")

    after = follow(desk, submit(desk, queue, "Descartarlos todos"))

    assert queue.html.xpath("//*[@id='aside']//a/text()") == ["bases.pdf", "series.pdf"]
    assert ("bases.pdf" in after.text, "cortado.pdf" in after.text) == (False, True)
