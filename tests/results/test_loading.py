from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from datetime import date
from decimal import Decimal
from threading import Barrier

import psycopg
import pytest

from compuerta.platform.database import connect
from compuerta.results.formats.registry import FORMATS
from compuerta.results.lifecycle.load import load_document
from compuerta.results.lifecycle.receive import parse_document
from compuerta.results.lifecycle.versions import RefusedError, StaleError, version_of
from compuerta.results.model.report import Split
from compuerta.results.store.scopes import CONFIGURATION_KEY
from tests.fictional import fictional_report, meet_pdf, set_time
from tests.results.steward import upgrade_parser

FAIL_ON_LEGS = """
CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'disk full'; END $$;
CREATE TRIGGER fail BEFORE INSERT ON core.relay_result_member EXECUTE FUNCTION fail()
"""


def later_meet(**options):
    return fictional_report("Gala de Invierno", date(2026, 7, 4), seed=2, **options)


def test_a_meet_loads_with_its_record(steward):
    report = fictional_report()
    report.swims[0].splits = [Split(25, 17_000)]
    report.swims[0].seed_ms = None
    document = steward.publish(report, url="http://localhost/a.pdf")
    tables = ("competition", "club", "athlete", "result", "relay_result", "relay_result_member")
    assert [steward.count(table) for table in (*tables, "split")] == [1, 4, 16, 32, 4, 16, 1]
    assert steward.rows(
        "SELECT name, start_date, course, competition_scope, governing_body_code "
        "FROM core.competition"
    ) == [("Copa Bruma Austral", date(2026, 3, 14), "lcm", "fchmn_local", "fchmn")]
    assert steward.rows(
        "SELECT status, issue_key FROM core.load_run JOIN core.validation_issue "
        "ON load_run_id = load_run.id"
    ) == [("completed", "seed_missing")]
    assert document.source_url == "http://localhost/a.pdf"


def test_expected_points_stand_beside_the_published_ones(steward):
    report = fictional_report(swimmers=60, races=1)
    report.swims[0].points = 8.5
    steward.publish(report)
    by_place = "SELECT DISTINCT rank_position, expected_points FROM core.{} ORDER BY 1 LIMIT 9"
    assert [p for _, p in steward.rows(by_place.format("result"))] == [9, 7, 6, 5, 4, 3, 2, 1, None]
    assert [p for _, p in steward.rows(by_place.format("relay_result"))] == [18, 14, 12, 10]
    first = "SELECT points, expected_points FROM core.result ORDER BY id LIMIT 1"
    assert steward.rows(first) == [(Decimal("8.5"), 9)]


def test_another_scope_scores_by_its_own_table(steward):
    steward.store.put(CONFIGURATION_KEY, b"[liga]\nscoring = [20, 17]\ngoverning_body_code = 'l'")
    steward.publish(fictional_report(), scope="liga")
    assert steward.value("SELECT max(expected_points) FROM core.relay_result") == 40
    assert steward.value("SELECT governing_body_code FROM core.competition") == "l"


def test_spellings_of_one_athlete_link_and_the_accented_one_is_kept(steward):
    plain, accented = fictional_report(), later_meet()
    name = plain.swims[0].name
    for report, spelling in ((plain, "PENA-RIOS, INES"), (accented, "Peña Ríos, Inés")):
        for person in [*report.swims, *report.legs()]:
            person.name = spelling if person.name == name else person.name
        steward.publish(report)
    assert steward.count("athlete") == 16
    assert steward.rows(
        "SELECT full_name, count(*) FROM core.result JOIN core.athlete ON athlete.id = athlete_id "
        "WHERE name_key LIKE 'pena%' GROUP BY 1"
    ) == [("Peña Ríos, Inés", 4)]


@pytest.mark.parametrize("difference", [{"birth_year": 1960}, {"club": "Otro Club"}])
def test_a_namesake_is_another_athlete(steward, difference):
    steward.publish(fictional_report())
    report = later_meet()
    for field, value in difference.items():
        setattr(report.swims[0], field, value)
    steward.publish(report)
    assert steward.count("athlete") == 17


def test_a_later_document_supplies_a_missing_birth_year(steward):
    ageless = fictional_report()
    for person in [*ageless.swims, *ageless.legs()]:
        person.age = person.birth_year = None
    steward.publish(ageless)
    steward.publish(later_meet())
    assert steward.rows("SELECT count(*), count(birth_year) FROM core.athlete") == [(16, 16)]


def test_two_entries_in_one_race_are_two_people(steward):
    report = fictional_report()
    twin = deepcopy(report.swims[0])
    twin.place, twin.points = None, None
    set_time(twin, 59_000)
    report.swims.append(twin)
    steward.publish(report)
    assert (steward.count("result"), steward.count("athlete")) == (33, 17)


def test_legs_stay_with_their_team_when_teams_share_a_name(steward):
    report = fictional_report()
    for team in report.relays():
        team.name, team.club = "Toninas A", "Toninas"
    steward.publish(report)
    assert steward.rows(
        "SELECT result_time_ms, array_agg(full_name::text ORDER BY leg_order) "
        "FROM core.relay_result AS r "
        "JOIN core.relay_result_member ON relay_result_id = r.id "
        "JOIN core.athlete ON athlete.id = athlete_id GROUP BY 1 ORDER BY 1"
    ) == [(team.time_ms, [leg.name for leg in team.legs]) for team in report.relays()]


def test_the_same_file_again_changes_nothing_but_its_provenance(steward):
    steward.publish(meet_pdf(), url="http://localhost/a.pdf")
    before = steward.content(), steward.rows("SELECT id, xmin FROM core.result ORDER BY id")
    again = steward.publish(meet_pdf(), url="http://localhost/b.pdf", scope="another")
    assert (
        steward.content(),
        steward.rows("SELECT id, xmin FROM core.result ORDER BY id"),
    ) == before
    assert (again.source_url, again.competition_scope) == ("http://localhost/b.pdf", "fchmn_local")
    assert (steward.count("load_run"), steward.count("document_origin")) == (1, 2)


def test_nothing_loads_without_an_approval(steward):
    document = steward.hand_in(fictional_report())
    assert load_document(steward.db, steward.store, document.sha256).state == "validated"
    assert (steward.count("result"), steward.count("load_run")) == (0, 0)


def test_nothing_is_approved_without_a_scope(steward):
    document = steward.hand_in(fictional_report(), scope=None)
    assert document.state == "validated"
    with pytest.raises(RefusedError, match="no scope"):
        steward.approve(document)
    assert steward.load(document, scope="FCHMN_local").competition_scope == "fchmn_local"
    assert steward.count("result") == 32


def test_the_scope_given_on_approval_is_checked_against(steward):
    steward.store.put(CONFIGURATION_KEY, b"[strict]\nmax_points = 5")
    document = steward.hand_in(fictional_report(), scope=None)
    with pytest.raises(RefusedError, match="points_over_maximum"):
        steward.approve(document, scope="strict")
    assert steward.again(document).state == "requires_review"
    assert steward.load(document, scope="fchmn_local").state == "loaded"


def test_a_blocked_document_cannot_be_approved(steward):
    report = fictional_report()
    report.swims[0].age = 71
    with pytest.raises(RefusedError, match="age_outside_group"):
        steward.approve(steward.hand_in(report))
    assert steward.count("decision") == 0


@pytest.mark.parametrize("change", ["parser", "correction", "scope", "rejection"])
def test_an_approval_is_void_once_what_it_saw_has_changed(steward, monkeypatch, change):
    document = steward.approve(steward.hand_in(meet_pdf()))
    if change == "parser":
        upgrade_parser(monkeypatch)
        parse_document(steward.db, steward.store, document.sha256, anew=True)
    elif change == "correction":
        steward.correct(document, "meet", name="Copa Corregida")
    elif change == "rejection":
        steward.reject(document, "not ours")
    steward.hand_in(meet_pdf(), scope="another" if change == "scope" else None)
    assert load_document(steward.db, steward.store, document.sha256).state != "loaded"
    assert steward.count("result") == 0


def test_a_decision_on_a_stale_view_is_refused(steward):
    document = steward.hand_in(fictional_report())
    seen = version_of(document)
    steward.approve(document, seen=seen)
    with pytest.raises(StaleError):
        steward.reject(document, "not ours", seen)


def test_a_failure_in_mid_load_leaves_only_its_record_and_can_be_retried(steward):
    empty = steward.content()
    steward.db.execute(FAIL_ON_LEGS)
    document = steward.hand_in(fictional_report())
    with pytest.raises(psycopg.Error, match="disk full"):
        steward.load(document)
    assert steward.content() == empty
    assert steward.rows("SELECT status FROM core.load_run") == [("failed",)]
    steward.db.execute("DROP FUNCTION fail CASCADE")
    assert load_document(steward.db, steward.store, document.sha256).state == "loaded"


def load_at_once(steward, database_url, documents):
    barrier = Barrier(len(documents))

    def load(document):
        with connect(database_url) as db:
            barrier.wait()
            return load_document(db, steward.store, document.sha256).state

    with ThreadPoolExecutor(len(documents)) as pool:
        return sorted(pool.map(load, [steward.approve(document) for document in documents]))


def test_one_document_loaded_twice_at_once_is_loaded_once(steward, database_url):
    document = steward.hand_in(fictional_report())
    assert load_at_once(steward, database_url, [document, document]) == ["loaded", "loaded"]
    assert (steward.count("result"), steward.count("load_run")) == (32, 1)


def test_two_meets_loaded_at_once_share_their_athletes(steward, database_url):
    documents = [steward.hand_in(fictional_report()), steward.hand_in(later_meet())]
    assert load_at_once(steward, database_url, documents) == ["loaded", "loaded"]
    assert [steward.count(table) for table in ("result", "athlete", "club")] == [64, 16, 4]


def test_of_two_files_for_one_meet_approved_at_once_only_one_loads(steward, database_url):
    documents = [steward.hand_in(meet_pdf()), steward.hand_in(meet_pdf() + b"\n")]
    assert load_at_once(steward, database_url, documents) == ["loaded", "requires_review"]
    assert steward.count("result") == 32


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE core.result SET status = 'dq'",
        "UPDATE core.result SET result_time_ms = NULL",
        "UPDATE core.result SET rank_position = NULL",
        "UPDATE core.result SET athlete_id = (SELECT min(id) FROM core.athlete)",
        "UPDATE core.event SET stroke = 'libre'",
        "UPDATE core.athlete SET gender = 'women'",
        "UPDATE core.athlete SET full_name = ' '",
        "UPDATE core.relay_result_member SET leg_order = 5 WHERE leg_order = 4",
        "UPDATE core.relay_result_member SET leg_order = 1",
        "UPDATE core.load_run SET decision_id = 99",
        "UPDATE core.decision SET decided_by = 'someone else'",
        "DELETE FROM core.audit",
        "TRUNCATE core.audit",
    ],
)
def test_the_database_backs_the_gates(steward, statement):
    steward.publish(fictional_report())
    with pytest.raises(psycopg.IntegrityError):
        steward.db.execute(statement)


def test_one_query_gives_a_results_provenance(steward):
    document = steward.hand_in(meet_pdf())
    steward.load(steward.correct(document, "meet", name="Copa Corregida"))
    assert steward.rows(
        "SELECT pdf_sha256, page_number, line_number, parser_version, approved_by, "
        "corrections -> 0 ->> 'reason' FROM core.provenance "
        "WHERE result_id = (SELECT min(id) FROM core.result)"
    ) == [(document.sha256, 1, 6, FORMATS["pdf"].version, "steward", "as the page says")]
