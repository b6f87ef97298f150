"""Each kind of correction, made through its form."""

from copy import deepcopy
from datetime import date

import pytest

from compuerta.results.model.report import Athlete, Club, Event, Leg, Split, Spot, UnreadLine
from compuerta.results.model.rows import locate_rows
from tests.fictional import fictional_report, meet_pdf, set_time
from tests.web.desk import spoiled_report
from tests.web.forms import event_page, follow, row_page, submit, typed

SAVE = "Guardar y revisar de nuevo"


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"set.time": "rápido", "reason": "x"}, "Escríbalo como 31,07"),
        ({"set.time": "1:10,00", "reason": " "}, "Falta el motivo"),
        ({"reason": "x"}, "No cambió ningún dato"),
        ({"set.age": "treinta", "reason": "x"}, "Edad: «treinta» no es un valor válido"),
    ],
)
def test_a_bad_correction_is_explained_in_spanish(desk, fields, told):
    report, swim, _ = spoiled_report()
    page = row_page(desk, desk.drop(report), swim)

    answer = submit(desk, page, "Guardar y revisar de nuevo", **fields)

    assert (answer.status, told in answer.text) == (400, True)
    for name, value in fields.items():
        assert answer.html.xpath("//input[@name=$name]/@value", name=name) == [value.strip()]
    marked = answer.html.xpath("//input[@aria-invalid]/@name")
    assert marked == [name for name in fields if fields[name] in ("rápido", "treinta")]
    assert desk.value("SELECT count(*) FROM core.correction") == 0


def test_a_waiver_lets_it_pass_until_it_is_withdrawn(desk):
    path = desk.drop(spoiled_report()[0])

    submit(desk, desk.visitor.get(path), "Aceptar sin cambios", reason="Confirmado")
    assert desk.document(path).state == "validated"
    history = desk.visitor.get(f"{path}/history")
    assert "«Confirmado» · ana" in history.text
    submit(desk, history, "Retirar esta corrección", reason="Me equivoqué")
    assert desk.document(path).state == "requires_review"


def test_a_row_is_discarded_and_added_again(desk):
    report = fictional_report()
    path, swim = desk.drop(report), report.swims[0]

    submit(desk, row_page(desk, path, swim), "Descartar", **typed())
    assert "Falta un lugar" in desk.visitor.get(path).text
    again = typed(name=swim.name, club=swim.club, age=swim.age, place=1, time=swim.time_text)
    submit(desk, event_page(desk, path, swim), "Agregar un resultado", **again)

    assert desk.document(path).state == "validated"
    assert "Agregado" in desk.visitor.get(f"{path}/history").text


def test_a_swim_is_added_from_an_unread_line(desk):
    report = fictional_report(relays=False)
    lost = report.swims.pop()
    report.unread.append(UnreadLine("?? 1:20,00", "unknown_line", lost.event_name, Spot(1, 9)))
    path = desk.hand_in(report)
    events = desk.visitor.get(f"{path}/events")
    line = desk.visitor.get(events.html.xpath("//*[@id='unread']//a/@href")[0])

    submit(desk, line, "Agregar un resultado", **typed(name=lost.name, time=lost.time_text))

    assert "no es un tipo de línea conocido" in events.text
    assert desk.document(path).counts["unread_lines"] == 0
    assert lost.name in event_page(desk, path, lost).text


def test_a_row_is_moved_to_a_listed_event_or_a_new_one(desk):
    report = fictional_report()
    path, swim = desk.drop(report), report.swims[0]
    page = row_page(desk, path, swim)
    other = page.html.xpath("//select[@name='set.event']/option/@value")[-1]

    submit(desk, page, "Mover a otra prueba", **typed(event=other))
    swim.event_name = other
    heading = "Mujeres 25-29 50 LC Metros Mariposa"  # the example that the form gives
    submit(desk, row_page(desk, path, swim), "Mover a otra prueba", **typed(event=heading))

    assert "50 m mariposa · Mujeres 25-29" in desk.visitor.get(f"{path}/events").text


def test_a_missing_leg_is_added_and_a_name_put_in_order(desk):
    report = fictional_report()
    team, swim = report.swims[-1], report.swims[0]
    leg, swim.name = team.legs.pop(), "Inés Brumal Soto"
    path = desk.hand_in(report)

    submit(
        desk, row_page(desk, path, team), "Agregar un relevista", **typed(name=leg.name, order=4)
    )
    page = row_page(desk, path, swim)
    (form,) = page.html.xpath("//form[.//input[@name='set.surnames']]")
    desk.visitor.post(form.action, dict(form.form_values()) | typed(surnames=2))

    assert desk.document(path).counts["legs"] == 16
    assert "Brumal Soto, Inés" in event_page(desk, path, swim).text


def test_the_meets_course_dates_and_scope_are_set_together(desk):
    path = desk.drop(scope=None)

    changes = typed(course="scm", start_date="2026-03-21", scope="Otro")
    submit(desk, desk.visitor.get(path), SAVE, **changes)

    facts = desk.visitor.get(path).html.xpath("//dl/div/dd/text()")
    assert facts[:3] == ["21 mar 2026", "Piscina de 25 m", "otro"]


def in_ruins():
    report = fictional_report("", swimmers=24)
    swims, team = report.swims, report.swims[-1]
    report.meet.end_date = date(2020, 1, 1)
    swims[0].name, swims[1].name, swims[2].name = "", "Goámez www.x.cl", "Ana (1) Brumal"
    swims[3].age, swims[4].gender, swims[5].status, swims[6].time_ms = 400, "other", "late", None
    swims[7].place, swims[8].points, swims[9].event_name = None, 99.5, "nowhere"
    swims[10].splits, swims[11].club = [Split(25, 99_000), Split(50, 20_000)], "Club \ufffd"
    set_time(swims[12], 5000)
    swims += [deepcopy(swims[13]), deepcopy(team)]
    team.legs[1].order, team.legs[2].order = 1, None
    report.events["empty"] = Event("empty", "other", None, "sidestroke")
    report.unread.append(UnreadLine("", "the page is a picture, with no text", "", Spot(2)))
    report.legs_without_team.append(Leg(1, "Sola, Ana"))
    report.athletes_without_swims.append(Athlete("Nadie Nunca", "", "Club", None))
    report.club_details.append(Club("Club"))
    return report


def test_every_page_of_a_document_in_ruins_opens(desk):
    path = desk.hand_in(in_ruins())
    review = desk.visitor.get(path)
    reading = desk.reading(path)
    one_of_each = {
        located.table: f"{path}/rows/{located.handle}" for located in locate_rows(reading)
    }
    events = desk.visitor.get(f"{path}/events").html.xpath("//td/a/@href")
    flagged = review.html.xpath("//a[contains(@href, '/rows/')]/@href")

    pages = {
        *one_of_each.values(),
        *flagged,
        *events[-3:],
        f"{path}/people",
        f"{path}?lang=en",
        "/",
    }

    assert len(review.html.xpath("//section[contains(@class, 'blocks')]")) >= 12
    assert {page: desk.visitor.get(page).status for page in pages} == dict.fromkeys(pages, 200)


def test_the_diff_shows_every_kind_of_change(desk):
    report = fictional_report()
    desk.load(report)
    swim, team = report.swims[0], report.swims[-1]
    swim.splits, swim.exhibition, swim.seed_ms, swim.points = [Split(25, 15_000)], True, None, 8.5
    team.legs[0].name, report.meet.end_date = "Otra, Ana", date(2026, 3, 15)
    report.swims[1].name, report.swims[1].time_ms = "Nueva, Ana", 44_440

    text = desk.visitor.get(desk.hand_in(report)).text

    shown = [
        "Parciales: — → 15,00", "Exhibición: No → Sí", "Puntos: 9 → 8,5", "→ 1) Otra, Ana",
        "Último día: 14 mar 2026 → 15 mar 2026", "1 fila nueva, 1 quitada",
    ]  # fmt: skip
    assert [change for change in shown if change not in text] == []


def test_a_name_is_corrected_in_all_of_a_swimmers_rows_and_withdrawn_at_once(desk):
    report = fictional_report()
    path, swim = desk.drop(report), report.swims[0]

    def rows_named(name):
        now = desk.reading(path)
        return [row for row in [*now.swims, *now.legs()] if row.name == name]

    submit(desk, row_page(desk, path, swim), SAVE, **typed(name="Otra, Ana", time="36,00"))

    assert len(rows_named("Otra, Ana")) == 3
    assert [getattr(row, "time_ms", 0) for row in rows_named("Otra, Ana")].count(36_000) == 1
    submit(desk, desk.visitor.get(f"{path}/history"), "Retirar estas 3 correcciones", reason="No")
    assert len(rows_named(swim.name)) == 3


@pytest.mark.parametrize(("also", "rows"), [([], 1), (["swimmer"], 2), (["club"], 9)])
def test_a_club_is_corrected_in_one_row_a_swimmers_or_all_of_its_own(desk, also, rows):
    report = fictional_report()
    path = desk.drop(report)

    submit(desk, row_page(desk, path, report.swims[0]), SAVE, also=also, **typed(club="Orcas"))

    assert [swim.club for swim in desk.reading(path).swims].count("Orcas") == rows


def test_a_correction_is_not_offered_to_a_namesakes_rows(desk):
    report = fictional_report(relays=False)
    swim, twin = report.swims[:2]
    twin.name, twin.club, twin.age, twin.birth_year = (
        swim.name,
        swim.club,
        swim.age,
        swim.birth_year,
    )

    page = row_page(desk, desk.hand_in(report), swim)

    assert page.html.xpath("//input[@name='also']/@value") == ["club"]


def test_the_history_is_in_spanish_with_old_and_new_values(desk):
    report, swim, true_time = spoiled_report()
    path = desk.drop(report)
    submit(desk, row_page(desk, path, swim), SAVE, **typed(time=true_time))
    submit(desk, desk.visitor.get(path), SAVE, **typed(course="scm"))
    submit(desk, desk.visitor.get(f"{path}/history"), "Retirar esta corrección", reason="No")
    submit(desk, desk.visitor.get(path), SAVE, **typed(course="scy"))

    page = desk.visitor.get(f"{path}/history")

    assert f"{swim.name} · 100 m pecho · Mujeres" in page.text
    assert f"Tiempo: {swim.time_text} → {true_time}" in page.text
    assert "breaststroke" not in page.text
    (taken_back,) = page.html.xpath("//del")
    assert "Piscina de 50 m → Piscina de 25 m" in taken_back.text_content()


@pytest.mark.parametrize(
    ("state", "told"),
    [
        ("loaded", "Lo publicado no cambia hasta que usted apruebe"),
        ("rejected", "El rechazo queda sin efecto"),
        ("replaced", "lo publicado viene de la versión más nueva"),
    ],
)
def test_correcting_a_decided_document_says_what_now_happens(desk, state, told):
    report = fictional_report()
    path, swim = desk.drop(report) if state == "rejected" else desk.load(report), report.swims[0]
    if state == "rejected":
        submit(desk, desk.visitor.get(path), "Rechazar", reason="No")
    elif state == "replaced":
        newer = desk.drop(meet_pdf(report) + b"\n")
        submit(desk, desk.visitor.get(newer), "Aprobar y cargar")
    desk.wait_for(path, state)

    answer = submit(desk, row_page(desk, path, swim), SAVE, **typed(seed="40,00"))

    assert told in follow(desk, answer).text


def test_a_reissue_without_a_scope_has_the_loaded_meets_preselected(desk):
    desk.load(scope="liga_sur")

    page = desk.visitor.get(desk.drop(meet_pdf() + b"\n", scope=None))

    assert page.html.xpath("//select[@name='scope']/option[@selected]/@value") == ["liga_sur"]
