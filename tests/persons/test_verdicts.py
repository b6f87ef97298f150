"""A verdict does what the reviewer meant."""

import pytest

from compuerta.errors import UsageError
from compuerta.persons.registry import review
from compuerta.persons.registry.reconciling import reconcile
from compuerta.persons.registry.verdicts import ConflictError, find_verdicts, state_of
from tests.persons.registry import PHONE, report, strangers

FULL = "Evaristo Luis Quebrada Montiel"


def same_man(name, status="missing", at=0):
    return report(name, FULL, 34, "Macuto", status, at, contacto=PHONE)


@pytest.fixture
def three(registry):
    registry.add("family", same_man("family"))
    registry.add("hospital", same_man("hospital", "found", 60))
    registry.add("morgue", same_man("morgue", "deceased", 120))
    assert registry.statuses() == [(FULL, "deceased")]
    return registry


@pytest.mark.parametrize(
    "verdict",
    [("apart", "morgue"), ("different", "family", "morgue"), ("different", "morgue", "hospital")],
)
def test_a_namesakes_death_leaves_and_the_others_stay_together(three, verdict):
    name = three.person_with("family")["person_record_id"]
    number = three.decide(*verdict)
    reconcile(three.db, "now")
    assert three.groups() == [["family", "hospital"], ["morgue"]]
    person = three.person_with("family")
    assert (person["person_record_id"], person["status"], three.reasons()) == (name, "found", [])
    review.undo(three.db, number, "ana")
    assert len(three.groups()) == 1


def test_the_first_report_can_be_the_one_that_leaves(three):
    three.decide("apart", "family")
    assert three.groups() == [["family"], ["hospital", "morgue"]]


def test_several_reports_leave_as_one_person_but_not_all(three):
    three.add("police", same_man("police", "deceased", 130))
    with pytest.raises(UsageError, match="not all"):
        three.decide("apart", "family", "hospital", "morgue", "police")
    three.decide("apart", "morgue", "police")
    assert three.groups() == [["family", "hospital"], ["morgue", "police"]]


def test_different_on_one_pair_makes_two_people(registry):
    registry.add("a", *(same_man(name) for name in "12345"))
    registry.decide("different", "2", "4")
    assert registry.groups() == [["1", "2", "3", "5"], ["4"]]
    registry.decide("apart", "2")
    assert registry.groups() == [["1", "3", "5"], ["2"], ["4"]]


def test_a_later_verdict_holds_over_an_earlier_until_it_is_undone(registry):
    registry.add("a", report("1", "Casimiro Tejar"), report("2", "Casimiro Tejar"))
    registry.decide("same", "1", "2")
    later = registry.decide("apart", "2")
    assert registry.groups() == [["1"], ["2"]]
    review.undo(registry.db, later, "ana")
    assert registry.groups() == [["1", "2"]]


def test_staying_together_confirms_no_death(registry):
    registry.add("a", *(report(n, "Zenobio Valladar", 71, "Macuto") for n in "13"))
    registry.add("b", report("2", "Senobio Bayadar", 70, "Macuto", "deceased"))
    registry.decide("apart", "3")
    assert registry.groups() == [["1", "2"], ["3"]]
    assert (registry.person_with("1")["status"], registry.reasons()) == (
        "missing",
        ["unconfirmed_death"],
    )


def test_a_preview_shows_the_people_and_changes_nothing(three):
    before = three.dump()
    persons = review.preview(three.db, review.Verdict("apart", [three.number("morgue")]))
    assert [(p["status"], len(p["reports"])) for p in persons] == [("found", 2), ("deceased", 1)]
    assert three.dump() == before


@pytest.mark.parametrize("meanwhile", ["a verdict", "news"])
def test_a_stale_page_gets_a_conflict(three, meanwhile):
    pair = [three.number("family"), three.number("morgue")]
    seen = state_of(three.db, pair)
    three.add("elsewhere", *strangers(3))
    assert state_of(three.db, pair) == seen
    if meanwhile == "news":
        three.add("morgue", same_man("morgue", "injured", 200))
    else:
        three.decide("same", "family", "morgue")
    with pytest.raises(ConflictError):
        review.decide(three.db, review.Verdict("different", pair), "eva", seen)
    assert ["family", "hospital", "morgue"] in three.groups()


def test_any_verdict_can_be_found(three):
    first = three.decide("apart", "morgue")
    three.add("elsewhere", *strangers(13))
    for n in range(12):
        three.decide("different", f"s{n}", f"s{n + 1}")
    for text in ("evaristo QUEBRADA", str(first), three.person_with("morgue")["person_record_id"]):
        assert [v["verdict_id"] for v in find_verdicts(three.db, text, 10)] == [first]
    assert find_verdicts(three.db, "", 10, offset=10)[-1]["verdict_id"] == first
