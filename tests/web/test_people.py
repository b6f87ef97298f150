"""Athletes, clubs and scopes, kept at the desk."""

from compuerta.results.store.scopes import CONFIGURATION_KEY, configured_profiles
from tests.fictional import fictional_report
from tests.web.desk import later_meet
from tests.web.forms import follow, submit

ATHLETES, CLUBS = (f"SELECT count(*) FROM core.{table}" for table in ("athlete", "club"))


def later_with(clubs=(), names=()):
    later = later_meet(relays=False)
    for swim in later.swims:
        swim.club = dict(clubs).get(swim.club, swim.club)
        swim.name = dict(names).get(swim.name, swim.name)
    return later


def test_a_suggested_match_is_answered_before_the_load_and_undone_long_after(desk):
    report = fictional_report()
    desk.load(report)
    later = later_with(names={report.swims[0].name: f"{report.swims[0].name} Luz"})
    page = desk.visitor.get(f"{desk.drop(later)}/people")

    submit(desk, page, "Guardar respuestas", **{"answer.1": "same"})
    desk.load(later)

    assert "Falta un nombre" in page.text
    assert desk.value(ATHLETES) == 16
    submit(desk, desk.visitor.get("/people/answers"), "Deshacer")
    assert desk.value(ATHLETES) == 17


def test_a_club_is_asked_about_before_its_swimmers_and_resolves_them(desk):
    desk.load()
    desk.load(later_with(clubs={"Toninas del Sur": "TOSU"}))
    page = desk.visitor.get("/people")
    assert "4 nadadores en común" in page.text
    assert "¿Son la misma persona?" not in page.text

    done = follow(desk, submit(desk, page, "Unir"))

    assert (desk.value(CLUBS), desk.value(ATHLETES)) == (4, 16)
    again = follow(desk, submit(desk, done, "Deshacer lo último"))
    assert (desk.value(CLUBS), desk.value(ATHLETES)) == (5, 20)
    apart = follow(desk, submit(desk, again, "Guardar respuestas", **{"answer.1": "different"}))
    assert "¿Son la misma persona? 4" in apart.text


def test_two_names_that_a_meet_joined_are_parted_and_joined_again(desk):
    report = fictional_report()
    team = next(team for team in report.relays() if team.club == "Toninas del Sur")
    team.club, team.name = "TOSU", "TOSU A"
    desk.load(report)
    page = desk.visitor.get("/people/search?q=toninas")
    assert ("También «TOSU»" in page.text, desk.value(CLUBS)) == (True, 4)

    parted = follow(desk, submit(desk, page, "Es otro club"))

    assert (desk.value(CLUBS), desk.value(ATHLETES)) == (5, 20)
    submit(desk, parted, "Deshacer lo último")
    assert (desk.value(CLUBS), desk.value(ATHLETES)) == (4, 16)


def test_two_stewards_contrary_answers_on_clubs_never_both_stand(desk):
    desk.load()
    desk.load(later_with(clubs={"Toninas del Sur": "TOSU"}))
    page, different = desk.visitor.get("/people"), {"answer.1": "different"}
    submit(desk, page, "Guardar respuestas", **different)
    submit(desk, page, "Unir")

    refused = submit(desk, page, "Guardar respuestas", **different)

    assert "ya están unidos" in refused.text
    assert desk.value("SELECT count(*) FROM core.distinct_clubs WHERE undone_at IS NULL") == 0


def test_a_group_is_accepted_at_once_but_for_those_marked_and_undone_at_once(desk):
    report = fictional_report()
    desk.load(report)
    desk.load(later_with(names={swim.name: f"{swim.name} Luz" for swim in report.swims[:4]}))
    page = desk.visitor.get("/people")

    button = "Unir los 4 pares, salvo los marcados de otro modo"
    after = follow(desk, submit(desk, page, button, **{"answer.2": "different"}))

    assert desk.value(ATHLETES) == 17
    assert "No hay nadadores ni clubes parecidos" in after.text
    submit(desk, desk.visitor.get("/people/answers"), "Deshacer estas 4")
    assert desk.value(ATHLETES) == 20


def test_one_who_resembles_two_rivals_is_never_accepted_in_bulk(desk):
    report = fictional_report(relays=False)
    one, other = report.swims[:2]
    name = one.name
    other.name, other.club, other.age = f"{name} Paz", one.club, one.age
    for swim in report.swims:
        swim.name = f"{name} Luz" if swim.name == name else swim.name
    desk.load(report)
    desk.load(later_with())

    page = desk.visitor.get("/people")

    assert "Se parece a más de una persona" in page.text
    assert page.html.xpath("//button[@name='rest']") == []


def test_any_two_are_merged_before_the_load(desk):
    report = fictional_report()
    desk.load(report)
    name = report.swims[0].name
    later = later_with({"Náutico Bruma": "Zzz Unido"}, {name: "Casada, Otra"})
    sha256 = desk.document(desk.drop(later)).sha256

    page = desk.visitor.get(f"/people/search?document={sha256}&q=zzz&and=nautico")
    submit(desk, page, "Unir los marcados a este", club=["Náutico Bruma"])
    page = desk.visitor.get(f"/people/search?document={sha256}&q=casada&and={name.split(',')[0]}")
    both = page.html.xpath("//input[@name='athlete']/@value")
    submit(desk, page, "Los marcados son la misma persona", athlete=both)
    desk.load(later)

    assert (desk.value(CLUBS), desk.value(ATHLETES)) == (4, 16)


def test_two_who_swam_one_race_are_refused_by_name(desk):
    report = fictional_report()
    desk.load(report)
    one, other = (swim.name for swim in report.swims[:2])
    page = desk.visitor.get(f"/people/search?q={one.split(',')[0]}&and={other.split(',')[0]}")
    both = page.html.xpath("//input[@name='athlete']/@value")

    answer = submit(desk, page, "Los marcados son la misma persona", athlete=both)

    assert (answer.status, one in answer.text, other in answer.text) == (400, True, True)


def test_a_scope_is_made_offered_and_edited_and_waiting_documents_follow(desk):
    desk.store.put(CONFIGURATION_KEY, b"# Kept.\n[Otra]\nMAX_POINTS = 5\n", "application/toml")
    made = {"scope": "Liga_Sur", "set.title": "Liga del Sur", "set.scoring": "9, 7, 6,5 5 4 3 2 1"}

    follow(desk, submit(desk, desk.visitor.get("/scopes"), "Crear el circuito", **made))
    path = desk.drop(scope="liga_sur")

    assert configured_profiles(desk.store)["liga_sur"].scoring == (9, 7, 6.5, 5, 4, 3, 2, 1)
    assert "liga_sur" in desk.visitor.get("/queue").html.xpath("//option/@value")
    assert desk.document(path).state == "validated"
    desk.visitor.post("/scopes", {"scope": "liga_sur", "set.max_points": "3"})
    assert desk.document(path).state == "requires_review"
    desk.visitor.post("/scopes", {"scope": "otra", "set.max_points": "", "was.max_points": "5"})
    assert configured_profiles(desk.store)["otra"].max_points is None
    assert desk.store.get(CONFIGURATION_KEY).startswith(b"# Kept.")


def test_a_scopes_bad_setting_is_marked_and_nothing_is_saved(desk):
    made = {"scope": "norte", "set.title": "Liga Norte", "set.scoring": "nueve siete"}

    answer = submit(desk, desk.visitor.get("/scopes"), "Crear el circuito", **made)

    assert answer.html.xpath("//input[@aria-invalid]/@name") == ["set.scoring"]
    assert "Liga Norte" in answer.html.xpath("//input[@name='set.title']/@value")
    assert "norte" not in configured_profiles(desk.store)
