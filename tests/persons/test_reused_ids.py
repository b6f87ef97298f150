"""An id whose row now names somebody else is another report."""

import pytest

from compuerta.persons.registry import releasing
from compuerta.persons.registry.lookup import find_person
from tests.persons.registry import moment, note, report, strangers

HEADER = "ID,Nombre,Edad,Estado\n"


def test_a_row_number_erases_nobody_and_no_id_changes_hands(registry):
    registry.upload("list", HEADER + "1,Eulalia Quebrada,40,Desaparecida")
    name = registry.persons()[0]["person_record_id"]
    for _ in range(2):
        registry.upload("list", HEADER + "1,Casimiro Tejar,77,Fallecido\n1,Ed Ruiz,8,Herido")
    assert len(registry.persons()) == 3
    assert find_person(registry.db, name)["full_name"] == "Eulalia Quebrada"


@pytest.mark.parametrize(
    "rows",
    [
        ("1,Evaristo Tejar,58,Vivo", "1,Evaristo Tejar,30,Muerto"),
        ("1,José Luis Tejar Ruiz,8,Vivo", "1,José Ángel Tejar Ruiz,8,Muerto"),
        ("1,Mario Tejar,8,Vivo", "1,María Tejar,8,Muerta"),
        ("1,NN,40,Vivo", "1,Casimiro Tejar,40,Muerto"),
    ],
)
def test_a_relative_or_a_stranger_on_the_same_line_is_somebody_else(registry, rows):
    for row in rows:
        registry.upload("list", HEADER + row)
    assert sorted(status for _, status in registry.statuses()) == ["deceased", "found"]


def test_a_list_that_is_sorted_again_keeps_its_reports(registry):
    registry.upload("list", HEADER + "1,Ed Ruiz,,Muerto\n2,Io Sol,,Herida")
    intake = registry.upload("list", HEADER + "1,Al Paz,,Herido\n2,Ed Ruiz,,Vivo\n3,Io Sol,,Herida")
    assert intake.new == 1
    assert registry.statuses() == [
        ("Al Paz", "injured"),
        ("Ed Ruiz", "found"),
        ("Io Sol", "injured"),
    ]


@pytest.mark.parametrize(
    ("row", "changed"),
    [("Ed Ruiz,36,Coro,", 1), ("Ed Ruiz,,Macuto,5550101", 1), ("Ed Ruiz,9,Macuto,", 0)],
)
def test_a_row_without_an_id_may_be_edited_in_a_list_that_is_sent_again(registry, row, changed):
    rest = "Nombre,Edad,Lugar,Teléfono,Estado\nIo Sol,8,Macuto,,Viva\n"
    registry.upload("list", rest + "Ed Ruiz,36,Macuto,,Muerto")
    assert registry.upload("list", f"{rest}{row},Vivo").changed == changed
    assert registry.upload("list", f"{rest}{row},Vivo").unchanged == 2
    assert (("Ed Ruiz", "deceased") in registry.statuses()) == (not changed)


def test_a_namesake_in_another_list_of_the_source_is_another_report(registry):
    registry.upload("list", "Nombre,Edad,Lugar\nEd Ruiz,36,Macuto\nIo Sol,8,Macuto")
    assert registry.upload("list", "Nombre,Edad,Lugar\nEd Ruiz,36,Coro\nAl Paz,5,Coro").new == 2


def test_a_cedula_follows_a_row_that_moves_and_tells_namesakes_apart(registry):
    header = "Nombre,Cédula,Lugar,Estado\n"
    registry.upload("list", header + "Ed Ruiz,12.345.678,Macuto,Muerto")
    assert registry.upload("list", header + "Ed Ruiz,V-12345678,Valencia,Vivo").changed == 1
    assert registry.upload("list", header + "Ed Ruiz,9.876.543,Macuto,Herido").new == 1


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (("Eulalia Quebrada", 4), ("Eulalia Inés Qebrada Montiel", 40)),
        (("Eulalia Quebrada Ruiz", 40), ("Eulalia Quebrada Montiel", 40)),
        (("No identificada", 40), ("Eulalia Quebrada", 41)),
    ],
)
def test_a_feed_still_corrects_a_name_or_an_age(registry, before, after):
    registry.add("a", report("a.example/1", *before))
    registry.add("a", report("a.example/1", *after, at=5))
    assert registry.statuses() == [(after[0], "missing")]


def test_a_feed_that_repeats_an_id_loses_nobody_and_each_keeps_their_notes(registry):
    first = report("a.example/1", "Eulalia Quebrada")
    second = report("a.example/1", "Casimiro Tejar", notes=[note("n", None, "deceased", 5)])
    for _ in range(2):
        registry.add("a", first, second)
    assert registry.statuses() == [("Casimiro Tejar", "deceased"), ("Eulalia Quebrada", "missing")]
    assert registry.documents()["export.json"].count(b'"a.example/1"') == 1


def test_a_feed_may_give_every_record_one_id(registry):
    records = [record | {"person_record_id": "0"} for record in strangers(40)]
    registry.add("a", *records)
    records[3]["status"] = "found"
    intake = registry.store("a", *reversed(records))
    assert (intake.changed, intake.unchanged) == (1, 39)


def test_a_lone_note_on_such_an_id_waits_for_a_reviewer(registry):
    registry.add("a", report("1", "Eulalia Quebrada"), report("1", "Casimiro Tejar"))
    registry.add("a", note("n", "1", "found", 5))
    (item,) = registry.queue()
    assert (item["reason"], item["persons"][0]["full_name"]) == ("shared_id", "Casimiro Tejar")
    releasing.answer(registry.db, item["held_id"], "accept", "ana")
    assert registry.statuses() == [("Casimiro Tejar", "found"), ("Eulalia Quebrada", "missing")]


def test_an_expired_persons_id_does_not_pass_to_the_next_holder(registry):
    registry.add("a", report("1", "Eulalia Quebrada"))
    name = registry.persons()[0]["person_record_id"]
    registry.add("a", report("1", "", at=5, expiry_date=moment(5)))
    registry.add("a", report("1", "Casimiro Tejar", at=9))
    assert (len(registry.persons()), find_person(registry.db, name)) == (1, None)
