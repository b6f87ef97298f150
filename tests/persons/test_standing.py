"""A status that a family can trust."""

from itertools import permutations

import pytest
from lxml import etree

from compuerta.persons.registry import releasing, review
from compuerta.persons.registry.lookup import find_person
from tests.persons.registry import PHONE, note, report

FULL = "Evaristo Luis Quebrada Montiel"
HEADER = "Nombre,Edad,Lugar,Estado,Fecha,Teléfono\n"


def said(status, at, name=None):
    return report(name or status, FULL, 34, "Macuto", status, at, contacto=PHONE)


def row(status, day="", place="Macuto"):
    return f"{HEADER}{FULL},34,{place},{status},{day},{PHONE}\n"


def shown(registry):
    (person,) = registry.persons()
    return find_person(registry.db, person["person_record_id"])


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_a_death_that_later_news_contradicts_is_disputed(registry, order):
    news = [("family", "missing"), ("morgue", "deceased"), ("hospital", "found")]
    registry.add("x", report("x", "Casimiro Tejar"), report("y", "Casimiro Tejar"))
    for n in order:
        registry.add(news[n][0], said(news[n][1], n * 60))
    person = registry.person_with("found")
    assert (person["status"], person["disputed"]) == ("found", True)
    (death,) = (n for n in person["notes"] if n["status"] == "deceased")
    assert (death["source_name"], "En disputa" in death["text"]) == ("morgue", True)
    assert b"believed_dead" not in registry.documents()["export-1.4.xml"]
    assert registry.reasons() == ["disputed_death", "doubt"]


@pytest.mark.parametrize(
    ("alive", "dead", "status"),
    [
        (("Herido", "2026-06-26"), "2026-06-27", "deceased"),
        (("Localizado", "2026-06-26"), "2026-06-27", "deceased"),
        (("Herido", "2026-06-27"), "2026-06-27 23:00", "injured"),
        (("Herido", "2026-06-27 09:00"), "2026-06-27 23:00", "deceased"),
        (("Herido", ""), "", "deceased"),
        (("Localizado", "2026-06-26"), "", "found"),
    ],
)
def test_a_death_is_shown_only_if_it_is_known_to_be_the_later(registry, alive, dead, status):
    registry.upload("hospital", row(*alive))
    registry.upload("morgue", row("Fallecido", dead))
    assert (shown(registry)["status"], shown(registry)["disputed"]) == (
        status,
        status != "deceased",
    )


def test_somebody_who_may_be_alive_is_not_placed_at_the_morgue(registry):
    registry.upload("morgue", row("Fallecido", "2026-06-26", "Morgue"))
    registry.upload("hospital", row("Herido", "2026-06-27", "Hospital del Sol"))
    assert shown(registry)["last_known_location"] == "Hospital del Sol"


def test_its_me_disputes_a_death_and_a_later_missing_does_not(registry):
    registry.add("morgue", said("deceased", 0, "morgue.example/1"))
    registry.add("family", said("missing", 5))
    assert shown(registry)["status"] == "deceased"
    registry.add("finder", note("n", "morgue.example/1", "is_note_author", 9))
    assert (shown(registry)["status"], shown(registry)["said"]["source_name"]) == (
        "found",
        "finder",
    )


def test_another_sources_note_kills_nobody_until_a_reviewer_upholds_it(registry):
    registry.add("family", said("missing", 0, "family.example/1"))
    registry.add("anybody", note("n", "family.example/1", "believed_dead", 5))
    assert (shown(registry)["status"], registry.reasons()) == ("missing", ["reported_death"])
    verdict = registry.decide("upheld", "n")
    assert (shown(registry)["status"], registry.reasons()) == ("deceased", [])
    review.undo(registry.db, verdict, "ana")
    registry.decide("upheld", "family.example/1")
    assert (shown(registry)["unconfirmed_death"], registry.reasons()) == (False, [])


@pytest.mark.parametrize("status", ["found", "deceased"])
def test_a_reviewer_resolves_a_dispute_until_more_news_comes(registry, status):
    registry.add("morgue", said("deceased", 0))
    registry.add("hospital", said("found", 60))
    registry.decide("upheld", status)
    registry.add("morgue", said("deceased", 0) | {"description": "Camisa azul"})
    assert (shown(registry)["status"], registry.reasons()) == (status, [])
    registry.add("shelter", said("injured", 90))
    assert shown(registry)["disputed"] == (status == "deceased")


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("first", "then", "status"),
    [("Fallecido", "Vivo", "found"), ("Localizado", "Desaparecido", "missing")],
)
def test_a_sources_later_word_replaces_its_earlier_although_the_row_moved(
    registry, order, first, then, status
):
    for text in [row(first, "2026-06-27"), row(then, "2026-06-29", "Hospital del Sol")][::order]:
        registry.upload("list", text)
    person = shown(registry)
    assert (person["status"], person["last_known_location"]) == (status, "Hospital del Sol")
    assert sorted(r["standing"] or "" for r in person["reports"]) == ["", "corrected"]
    assert registry.reasons() == []


def test_an_undated_list_corrects_a_death_at_once(registry):
    registry.upload("list", row("Fallecido"))
    registry.upload("list", row("Vivo", place="Hospital del Sol"))
    assert (shown(registry)["status"], registry.reasons()) == ("found", [])


@pytest.mark.parametrize("day", ["", "2026-06-27"])
@pytest.mark.parametrize(("answer", "status"), [("accept", "missing"), ("discard", "found")])
def test_an_undated_list_that_takes_found_back_waits_for_a_reviewer(registry, day, answer, status):
    registry.upload("list", row("Localizado", day))
    for _ in range(2):
        assert registry.upload("list", row("Desaparecido", day)).counts()["held"] == 1
    (item,) = registry.queue()
    assert (item["reason"], shown(registry)["status"]) == ("takes_back", "found")
    verdict = releasing.answer(registry.db, item["held_id"], answer, "ana")
    registry.upload("list", row("Desaparecido", day))
    assert (shown(registry)["status"], registry.reasons()) == (status, [])
    review.undo(registry.db, verdict, "ana")
    assert (shown(registry)["status"], registry.reasons()) == ("found", ["takes_back"])


def test_an_old_list_that_is_sent_again_does_not_bring_a_corrected_death_back(registry):
    for status in ("Fallecido", "Herido", "Fallecido"):
        registry.upload("list", row(status))
    assert (shown(registry)["status"], registry.reasons()) == ("injured", ["takes_back"])


def test_a_reviewer_is_asked_too_of_one_whose_row_also_moved(registry):
    registry.upload("list", row("Localizado"))
    registry.upload("list", row("Desaparecido", place="Caraballeda"))
    assert (shown(registry)["status"], registry.reasons()) == ("found", ["taken_back"])
    (doubted,) = shown(registry)["in_question"]
    review.decide(registry.db, review.Verdict("upheld", [doubted["report_id"]]), "ana")
    assert (shown(registry)["status"], registry.reasons()) == ("missing", [])


def test_a_row_whose_status_cannot_be_read_is_held_and_the_answer_is_remembered(registry):
    registry.upload("list", "Nombre,Estado\nEd Ruiz,Código rojo\nAl Paz,CODIGO ROJO\nIo Sol,Vivo")
    (item,) = registry.queue()
    assert (item["rows"], registry.statuses()) == (2, [("Io Sol", "found")])
    verdict = releasing.answer(registry.db, item["held_id"], "injured", "ana")
    registry.upload("list", "Nombre,Estado\nBo Luna,código rojo")
    assert [status for _, status in registry.statuses()] == ["injured"] * 3 + ["found"]
    review.undo(registry.db, verdict, "ana")
    assert [status for _, status in registry.statuses()] == ["unknown"] * 3 + ["found"]
    assert [item["rows"] for item in registry.queue()] == [3]


def test_a_held_row_goes_when_its_source_mends_it(registry):
    registry.upload("list", row("Fallecido?"))
    registry.upload("list", row("Herido"))
    assert (shown(registry)["status"], registry.reasons()) == ("injured", [])


def test_the_sources_name_and_address_are_exported(registry):
    origin = {"source_name": "Cruz Azul", "source_url": "https://a.example/p/1"}
    registry.add("a", said("missing", 0) | origin)
    for name in ("export.xml", "export-1.4.xml"):
        person = etree.fromstring(registry.documents()[name])[0]
        assert {field: person.findtext("{*}" + field) for field in origin} == origin
    assert origin.items() <= registry.persons()[0].items()


def test_news_of_life_is_asked_about_before_a_death_is_confirmed(registry):
    registry.add("familia", report("1", "Zenobio Valladar", 71, "Macuto"))
    registry.add("refugio", report("2", "Senobio Bayadar", 70, "Macuto", "deceased", 60))
    registry.add("hospital", report("3", "Zenobio Valladar", 71, "Clínica Sol", "found", 3000))
    assert registry.reasons() == ["possible_survival", "unconfirmed_death"]
    registry.decide("same", "1", "3")
    assert registry.statuses() == [("Zenobio Valladar", "found")]
