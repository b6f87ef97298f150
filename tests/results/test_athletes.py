from datetime import date

import pytest

from compuerta.errors import CompuertaError
from compuerta.results.catalog.athletes.answers import answer_all, identity_id, undo_answer
from compuerta.results.catalog.athletes.evidence import evidence_for
from compuerta.results.catalog.athletes.grouping import Answer
from compuerta.results.catalog.athletes.identity import Identity
from compuerta.results.catalog.athletes.suggestions import suggest_for_loaded, suggest_for_report
from compuerta.results.model.report import Event, Meet, Report, Swim

SHORT, FULL, SOUNDALIKE = "Velmizar, Inés", "Velmizar Urdalón, Inés", "Belmisar, Ines"
INES = Identity(FULL, "female", 1990, "Toninas")


def race(month, *names):
    event = Event("women 50 LC Meter freestyle", "women", 50, "freestyle", "lcm")
    swims = [
        Swim(
            event.name, name, "Toninas", time_ms=40_000 + 100 * n, gender="female", birth_year=1990
        )
        for n, name in enumerate(names)
    ]
    day = date(2026, month, 1)
    return Report(Meet(f"Fecha {month}", day, day, 2026), {event.name: event}, swims)


def answer(steward, first, second, verdict):
    ids = [identity_id(steward.db, INES._replace(full_name=name)) for name in (first, second)]
    return answer_all(steward.db, [(*ids, verdict)], "steward")[0]


def athletes(steward):
    return steward.rows(
        "SELECT full_name, count(*) FROM core.athlete JOIN core.result ON athlete_id = athlete.id "
        "GROUP BY athlete.id ORDER BY athlete.id"
    )


@pytest.mark.parametrize(
    ("other", "evidence"),
    [
        ({"full_name": SHORT}, ["dropped_surname"]),
        ({"full_name": "Velmizar Urdal, Inés"}, ["truncated_name"]),
        ({"full_name": "Velmizar U, Inés Luz"}, ["truncated_name", "dropped_given_name"]),
        ({"full_name": "Belmisar Hurdalón, Inez"}, ["homophone"]),
        ({"birth_year": 1991}, ["same_name", "birth_year_off_by_one"]),
        ({"club": "Bruma"}, ["same_name", "change_of_club"]),
        ({"birth_year": 1992}, []),
        ({"gender": "male"}, []),
        ({"full_name": "Velmizar Selmotía, Inés"}, []),
        ({"full_name": "Velmizar Urdalón, Inma"}, []),
        ({"club": "Bruma", "birth_year": 1991, "full_name": SHORT}, []),
    ],
)
def test_evidence(other, evidence):
    assert evidence_for(INES, INES._replace(**other), "club" not in other) == evidence


def test_a_likeness_is_suggested_and_not_linked(steward):
    steward.publish(race(1, SHORT))
    steward.publish(race(2, FULL, "Zoltimán, Marta"))
    (suggestion,) = suggest_for_loaded(steward.db)
    assert {person.identity.full_name for person in suggestion[:2]} == {SHORT, FULL}
    assert steward.count("athlete") == 3


def test_same_merges_binds_later_loads_and_can_be_undone(steward):
    steward.publish(race(1, SHORT))
    steward.publish(race(2, FULL))
    answer_id = answer(steward, SHORT, FULL, Answer.SAME)
    steward.publish(race(3, SHORT))
    assert athletes(steward) == [(FULL, 3)]
    assert suggest_for_loaded(steward.db) == []
    undo_answer(steward.db, answer_id, "steward")
    assert athletes(steward) == [(SHORT, 2), (FULL, 1)]


def test_an_answer_can_be_given_before_the_load(steward):
    steward.publish(race(1, FULL))
    new, (suggestion,) = suggest_for_report(steward.db, race(2, SOUNDALIKE, "Zoltimán, Marta"))
    assert (len(new), suggestion.evidence) == (2, ["homophone", "dropped_surname"])
    answer(steward, SOUNDALIKE, FULL, Answer.SAME)
    steward.publish(race(2, SOUNDALIKE))
    assert athletes(steward) == [(FULL, 2)]


def test_different_silences_a_suggestion_and_unsure_keeps_it_for_later(steward):
    steward.publish(race(1, SHORT))
    steward.publish(race(2, FULL))
    answer(steward, SHORT, FULL, Answer.UNSURE)
    assert [s.unsure for s in suggest_for_loaded(steward.db)] == [True]
    answer(steward, SHORT, FULL, Answer.DIFFERENT)
    assert suggest_for_loaded(steward.db) == []


def test_one_different_keeps_a_chain_apart(steward):
    for month, name in enumerate([SHORT, FULL, SOUNDALIKE], start=1):
        steward.publish(race(month, name))
    answer(steward, SHORT, SOUNDALIKE, Answer.DIFFERENT)
    answer(steward, SHORT, FULL, Answer.SAME)
    with pytest.raises(CompuertaError, match="cannot be one person"):
        answer(steward, FULL, SOUNDALIKE, Answer.SAME)
    assert athletes(steward) == [(FULL, 2), (SOUNDALIKE, 1)]


def test_two_entries_in_one_race_are_neither_suggested_nor_merged(steward):
    steward.publish(race(1, SHORT))
    assert suggest_for_report(steward.db, race(2, SHORT, FULL))[1] == []
    steward.publish(race(2, SHORT, FULL))
    assert suggest_for_loaded(steward.db) == []
    with pytest.raises(CompuertaError, match="one race"):
        answer(steward, SHORT, FULL, Answer.SAME)


def test_a_race_outranks_an_earlier_same(steward):
    steward.publish(race(1, SHORT))
    steward.publish(race(2, FULL))
    answer(steward, SHORT, FULL, Answer.SAME)
    together = steward.publish(race(3, SHORT, FULL))
    assert athletes(steward) == [(SHORT, 2), (FULL, 2)]
    steward.undo(together)
    assert athletes(steward) == [(FULL, 2)]
