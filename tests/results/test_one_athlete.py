"""What links athletes and clubs by itself, and what never does."""

from datetime import date

import pytest

from compuerta.results.catalog.athletes.answers import answer_all, split_off
from compuerta.results.catalog.athletes.grouping import Answer
from compuerta.results.catalog.athletes.people import identities_named
from compuerta.results.catalog.athletes.suggestions import suggest_for_loaded
from compuerta.results.catalog.clubs.suggestions import suggest_aliases
from compuerta.results.model.report import Event, Meet, Report, Swim
from tests.fictional import fictional_report

INES = {"name": "Velmizar Urdalón, Inés", "club": "Toninas", "gender": "female", "birth_year": 1990}
BORN = date(1990, 5, 17)


def meet(month, *swimmers):
    event = Event("women 50 LC Meter freestyle", "women", 50, "freestyle", "lcm")
    swims = [
        Swim(event.name, **INES | swimmer, time_ms=40_000 + 100 * n + month * 1000)
        for n, swimmer in enumerate(swimmers)
    ]
    day = date(2026, month, 1)
    return Report(Meet(f"Fecha {month}", day, day, 2026), {event.name: event}, swims)


def given_first(name):
    return " ".join(reversed(name.split(", ")))


@pytest.mark.parametrize("printed", [lambda name: f"{name} Q", given_first])
def test_a_leg_is_the_teammate_who_is_printed_with_an_initial_or_the_other_way(steward, printed):
    report = fictional_report()
    for leg in report.legs():
        leg.name = printed(leg.name)
    document = steward.hand_in(report, scope="otro")
    for blocker in steward.blockers(document):
        steward.correct(document, "waive", blocker)
    steward.load(document)
    assert steward.count("athlete") == 16


def test_a_teams_code_is_its_club_when_the_swimmers_show_it(steward):
    report = fictional_report()
    for number, team in enumerate(report.relays()):
        team.club, team.name = f"XQ{number}", f"XQ{number} A"
    steward.publish(report, scope="otro")
    assert (steward.count("athlete"), steward.count("club")) == (16, 4)


def test_a_team_made_up_from_several_clubs_is_none_of_them(steward):
    report = fictional_report()
    teams = list(report.relays())
    teams[0].club, teams[0].name = "Selección", "Selección A"
    teams[0].legs = [team.legs[n] for n, team in enumerate(teams)]
    report.swims = [*report.individual_swims(), teams[0]]
    steward.publish(report, scope="otro")
    assert steward.count("club") == 5


@pytest.mark.parametrize(
    ("first", "second", "athletes"),
    [
        ({"licence": "A-1234"}, {"licence": "a1234", "club": "Orcas", "name": "Velmizar, Inés"}, 1),
        ({"birth_date": BORN}, {"birth_date": BORN, "club": "Orcas"}, 1),
        ({}, {"name": "Inés Velmizar Urdalón"}, 1),
        ({}, {"club": "Orcas"}, 2),
        ({}, {"name": "Urdalón Velmizar, Inés"}, 2),
        ({"birth_date": BORN}, {"birth_date": BORN, "name": "Velmizar Urdalón, Marta"}, 2),
        ({"licence": "1234"}, {"licence": "1234", "name": "Zoltimán, Marta"}, 2),
        ({"licence": "0000"}, {"licence": "0000", "club": "Orcas"}, 2),
    ],
)
def test_what_links_across_meets_by_itself(steward, first, second, athletes):
    steward.publish(meet(1, first), scope="otro")
    steward.publish(meet(2, second), scope="otro")
    assert steward.count("athlete") == athletes


def test_two_entries_in_one_race_stay_two_whatever_they_share(steward):
    steward.publish(meet(1, {"birth_date": BORN}, {"birth_date": BORN}), scope="otro")
    assert steward.count("athlete") == 2


def test_a_link_by_licence_goes_with_the_load_that_showed_it(steward):
    steward.publish(meet(1, {"licence": "1234"}), scope="otro")
    steward.publish(meet(2, {"club": "Orcas"}), scope="otro")
    showing = steward.publish(meet(3, {"club": "Orcas", "licence": "1234"}), scope="otro")
    assert steward.count("athlete") == 1
    steward.undo(showing)
    assert steward.count("athlete") == 2


def test_a_rare_name_is_suggested_with_no_year_and_another_club_and_a_common_one_is_not(steward):
    for month in range(1, 9):
        steward.publish(meet(month, {"club": f"Club {month}", "birth_year": None}), scope="otro")
        if month == 2:
            (found,) = suggest_for_loaded(steward.db)
    assert found.evidence == ["same_name", "change_of_club", "birth_year_unknown"]
    assert suggest_for_loaded(steward.db) == []


@pytest.mark.parametrize(("swimmer", "clubs"), [({"name": "Zoltimán, Marta"}, 2), ({}, 1)])
def test_a_code_in_another_scope_is_another_club_unless_a_swimmer_is_shared(
    steward, swimmer, clubs
):
    steward.publish(meet(1, {"club": "FLOR"}), scope="norte")
    steward.publish(meet(2, {"club": "FLOR"} | swimmer), scope="sur")
    assert steward.count("club") == clubs


def test_a_split_takes_one_identity_out_and_the_others_stay_together(steward):
    for month, club in enumerate(["Toninas", "Orcas", "Focas"], start=1):
        steward.publish(meet(month, {"club": club}), scope="otro")
    first, middle, last = (person.id for person in identities_named(steward.db, "velmizar"))
    answer_all(steward.db, [(first, middle, Answer.SAME), (middle, last, Answer.SAME)], "ana")

    split_off(steward.db, middle, "ana")

    owners = {person.id: person.athlete_id for person in identities_named(steward.db, "velmizar")}
    assert owners == {first: first, middle: middle, last: first}


@pytest.mark.parametrize(("club", "suggested"), [("UNOR", 1), ("UN-AZ", 0), ("UN", 0)])
def test_having_no_club_is_never_suggested_as_a_club(steward, club, suggested):
    steward.publish(meet(1, {"club": club}), scope="otro")
    steward.publish(meet(2, {"club": "Universidad Orcas"}), scope="otro")
    assert len(suggest_aliases(steward.db, suggest_for_loaded(steward.db))) == suggested


@pytest.mark.parametrize(
    ("one", "other"),
    [({"name": f"{INES['name']} A"}, {"name": f"{INES['name']} B"}), ({}, {"birth_year": 1970})],
)
def test_one_who_resembles_two_who_contradict_each_other_is_not_accepted_in_bulk(
    steward, one, other
):
    for month, swimmer in enumerate([one, other, {"birth_year": None}], start=1):
        steward.publish(meet(month, swimmer), scope="otro")
    found = suggest_for_loaded(steward.db)
    assert [suggestion.has_rival for suggestion in found] == [True, True]
    answer_all(steward.db, [(found[0].person.id, found[0].candidate.id, Answer.SAME)], "ana")
    assert [suggestion.has_rival for suggestion in suggest_for_loaded(steward.db)] == [True]
