"""Each fault of the system that this one replaces, and what happens instead."""

import re
from datetime import UTC, datetime, timedelta

import pytest

from compuerta.persons.registry import removal, review
from compuerta.persons.registry.lookup import find_person
from compuerta.persons.registry.search import search
from tests.persons.registry import PHONE, moment, note, report, strangers

FULL = "Eulalia Inés Quebrada Montiel"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (("Carlos Tejar Ruiz", 12), ("Carmen Tejar Ruiz", 40)),
        (("Mario Tejar Ruiz", 9), ("María Tejar Ruiz", 9)),
        (("Andrés Tejar Ruiz", 9), ("Andrea Tejar Ruiz", 9)),
        (("María Tejar Ruiz", 9), ("Mariana Tejar Ruiz", 9)),
        (("José Luis Tejar Ruiz", 20), ("José Ángel Tejar Ruiz", 20)),
        (("Evaristo Tejar", 58), ("Evaristo Tejar", 30)),
        (("Evaristo Tejar Ruiz", None), ("Evaristo Tejar Montiel", None)),
    ],
)
def test_relatives_who_share_surnames_place_and_phone_stay_apart(registry, one, other):
    registry.add("a", report("1", *one, "Macuto", "deceased", contacto=PHONE))
    registry.add("b", report("2", *other, "Macuto", contacto=PHONE))
    assert registry.groups() == [["1"], ["2"]]
    assert registry.person_with("2")["status"] == "missing"


@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("Bictor Manuel Chabes Tejar", "Macuto"),
        ("CHAVEZ TEJAR VICTOR MANUEL", "Sector Macuto"),
        ("Chávez, Víctor", "Macuto, Venezuela"),
        ("Víctor Manuel Chávez", "Macutto"),
        ("Víctor M. Chávez Tejar", "Macuto"),
        ("Vitcor Chávez Tejar", "Macuto"),
        ("Víctor Manuel Chávez Tejar", None),
    ],
)
def test_other_spellings_of_one_person_are_found(registry, name, place):
    registry.add("a", report("1", "Víctor Manuel Chávez Tejar", 41, "Macuto"))
    registry.add("b", report("2", name, 41, place, "found"))
    assert registry.groups() == [["1", "2"]]
    assert registry.person_with("1")["status"] == "found"


def test_a_doubtful_pair_goes_to_a_person(registry):
    registry.add("a", report("1", "Casimiro Tejar"), report("2", "Casimiro Tejar", status="found"))
    assert registry.groups() == [["1"], ["2"]]
    assert [item["reason"] for item in registry.queue()] == ["doubt"]


def test_a_merge_deletes_nothing_and_a_published_id_keeps_resolving(registry):
    registry.add("a", report("1", "Casimiro Tejar"))
    registry.add("b", report("2", "Casimiro Tejar Ruiz", 52, "Maracay", description="Cojea"))
    before = {n: registry.person_with(n) for n in "12"}
    first, second = (person["person_record_id"] for person in before.values())

    verdict = review.decide(
        registry.db, review.Verdict("same", [registry.number("1"), registry.number("2")]), "ana"
    ).verdict_id
    assert registry.person_with("2")["former_ids"] == [second]
    assert find_person(registry.db, second)["person_record_id"] == first

    review.undo(registry.db, verdict, "ana")
    for n, person in before.items():
        assert registry.person_with(n) | {"updated_at": 0} == person | {"updated_at": 0}
    assert b"expiry_date" not in registry.documents()["export-1.4.xml"]


def test_every_version_of_a_report_is_kept(registry):
    for at, status in enumerate(["missing", "found", "injured"]):
        registry.add("a", report("1", FULL, status=status, at=at))
    kept = "SELECT array_agg(received::json->>'status' ORDER BY received_at) FROM localize."
    assert registry.value(kept + "earlier_versions") == ["missing", "found"]
    assert registry.value(kept + "reports") == ["injured"]


def test_a_status_can_be_taken_back_even_by_a_merged_report(registry):
    registry.add("a", report("1", FULL, 34, "Macuto", "injured"))
    shown = []
    for at, status in enumerate(["found", "deceased", "missing"], start=1):
        registry.add("b", report("2", FULL, 34, "Macuto", status, at))
        shown.append(registry.person_with("1")["status"])
    assert shown == ["found", "deceased", "injured"]


def test_a_death_crosses_a_weaker_link_only_once_confirmed(registry):
    registry.add("a", report("3", "Casimiro Tejar"), report("4", "Casimiro Tejar"))
    registry.add("a", report("1", "Zenobio Valladar", 71, "Macuto"))
    registry.add("b", report("2", "Senobio Bayadar", 70, "Macuto", "deceased"))
    person = registry.person_with("1")
    assert person["status"] == "missing"
    assert [(n["status"], n["unconfirmed"]) for n in person["notes"]] == [("deceased", True)]
    assert b"believed_dead" not in registry.documents()["export-1.4.xml"]

    first, _ = registry.queue()
    assert first["reason"] == "unconfirmed_death"
    review.decide(registry.db, review.Verdict("same", [first["one"], first["other"]]), "ana")
    assert registry.person_with("1")["status"] == "deceased"


def test_a_death_does_not_reach_a_weakly_linked_report_that_comes_later(registry):
    registry.add("a", report("1", FULL, 34, "Macuto", "deceased"))
    registry.add("b", report("2", "Eulalia Quebrada", None, "Macuto", at=5))
    person = registry.person_with("2")
    assert (person["status"], len(person["source_records"])) == ("missing", 2)
    assert "deceased" in [note["status"] for note in person["notes"]]


def test_the_first_source_wins_and_may_correct_itself(registry):
    registry.add("z", report("1", FULL, 34, "Macuto", at=9, description="Camisa azul"))
    photo = "https://b.example/2.jpg"
    registry.add("b", report("2", FULL, 35, "Macuto", description="Otra", photo_url=photo))
    registry.add("z", report("1", FULL, 34, "Macuto", at=10, description="Camisa verde"))
    person = registry.person_with("2")
    assert (person["age"], person["description"], person["photo_url"]) == (
        34,
        "Camisa verde",
        photo,
    )


def test_a_record_dated_2062_stops_nothing(registry, feeds):
    feed = feeds.add("a", [report("1", FULL, source_date="2062-06-25T00:00:00Z")])
    registry.sync(feed.source)
    feed.records = [report("1", FULL, status="found"), *strangers(2)]
    registry.sync(feed.source)
    assert registry.person_with("1")["status"] == "found"
    assert len(registry.persons()) == 3


def test_the_watermark_never_passes_the_start_of_the_fetch(registry, feeds):
    soon = f"{datetime.now(UTC) + timedelta(hours=5):%Y-%m-%dT%H:%M:%SZ}"
    registry.sync(feeds.add("a", [report("1", FULL, source_date=soon)]).source)
    behind = "SELECT started_at - watermark FROM localize.runs, localize.sources"
    assert registry.value(behind) == timedelta(seconds=1)


def test_a_nameless_row_is_set_aside_and_still_counts_towards_a_full_page(
    registry, feeds, small_pages
):
    records = strangers(25)
    records[3]["full_name"] = " "
    assert registry.sync(feeds.add("a", records).source)["failed_sources"] == []
    assert len(registry.persons()) == 24
    assert registry.value("SELECT reason FROM localize.set_aside") == "it has no name"


def test_an_edit_during_paging_loses_no_record(registry, feeds, small_pages):
    feed = feeds.add("a", strangers(25))

    def edit_the_first(query):
        if query["offset"] == 10:
            feed.records[0] |= {"status": "found", "source_date": moment(10_000)}

    feed.interfere = edit_the_first
    registry.sync(feed.source)
    assert len(registry.persons()) == 25
    assert registry.person_with("s0")["status"] == "found"


def test_windows_overlap_and_a_daily_full_pass_catches_the_rest(registry, feeds):
    feed = feeds.add("a", [report("newest", FULL, at=1000)])
    registry.sync(feed.source)
    feed.records += [report("late", "Casimiro Tejar", at=995), report("old", "Zenobio Valladar")]
    registry.sync(feed.source)
    assert registry.groups() == [["late"], ["newest"]]
    registry.db.execute("UPDATE localize.sources SET full_pass_at = now() - interval '25 hours'")
    registry.sync(feed.source)
    assert registry.groups() == [["late"], ["newest"], ["old"]]


def test_an_empty_xml_page_ends_the_paging(registry, feeds, small_pages):
    summary = registry.sync(feeds.add("a", strangers(10), xml=True).source)
    assert (summary["failed_sources"], summary["created"]) == ([], 10)


def test_contact_fields_are_in_no_export(registry):
    private = {
        "contacto": "0400-5550101",
        "localizado_por": "Fulano",
        "author_email": "fulano@correo.example",
        "other": "Contacto localizador: 0400-5550102 | Relación: Fulanísimo | Nota: Llamen 5550103",
        "description": "Al +58 (400) 555.01.04 o a fulano@correo.example desde el 25/06/2026",
    }
    registry.add("a", report("1", FULL, 34, **private), report("2", FULL, 34, **private))
    registry.add("a", note("n", "1", "found", 5, "Su número: 0400 555 0105"))
    shown = repr([registry.documents(), search(registry.db, FULL)])
    assert "desde el 25/06/2026" in shown
    assert not re.findall(r"555[ .]?01|ulan", shown)


@pytest.mark.parametrize("way", ["removal", "expiry"])
def test_removal_and_expiry_reach_the_versioned_exports(registry, feeds, way):
    feed = feeds.add("a", [report("1", FULL, 34), *strangers(2)])
    registry.sync(feed.source)
    if way == "removal":
        removal.remove(registry.db, [registry.person_with("1")["person_record_id"]], "asked", "ana")
    else:
        feed.records[0] = {"person_record_id": "1", "source_date": moment(500)}
        feed.records[0]["expiry_date"] = moment(500)
    registry.sync(feed.source)
    keys = registry.bucket.list_keys("")
    assert len([key for key in keys if key.startswith("pfif/exports/")]) == 1
    assert not [key for key in keys if b"Quebrada" in registry.bucket.get(key)]
    assert "uebrada" not in repr(registry.dump())


def test_jose_perez_finds_jose_gregorio_perez_rondon(registry):
    registry.add("a", report("1", "José Gregorio Pérez Rondón"), report("2", "José Tejar"))
    assert [p["full_name"] for p in search(registry.db, "jose perez")] == [
        "José Gregorio Pérez Rondón"
    ]
