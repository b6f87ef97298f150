from datetime import date

import pytest

from compuerta.errors import UsageError
from compuerta.results.lifecycle.correct import correct
from compuerta.results.lifecycle.corrections import transfer
from compuerta.results.lifecycle.reprocess import outdated_documents, reprocess
from compuerta.results.model.correction import Correction, MisfitError
from compuerta.results.model.report import Athlete, Spot, UnreadLine
from compuerta.results.model.states import Relation
from tests.fictional import fictional_report, meet_pdf
from tests.results.steward import upgrade_parser

SPOILED, MENDED = "Goámez, Inés", "Gómez, Inés"


def spoiled_report():
    report = fictional_report()
    report.swims[0].name = SPOILED
    return report


def mended(steward, source):
    document = steward.hand_in(source)
    assert steward.blockers(document) == {"accent_residue"}
    return steward.correct(document, "set", steward.handle(document, SPOILED), name=MENDED)


def reprocess_all(steward):
    return [
        reprocess(steward.db, steward.store, d).document for d in outdated_documents(steward.db)
    ]


def test_a_correction_reruns_the_gates_and_is_kept_apart_from_the_parse_output(steward):
    key = steward.hand_in(spoiled_report()).reading_key
    parse_output = steward.store.get(key)
    document = mended(steward, spoiled_report())
    assert document.state == "validated"
    assert steward.store.get(key) == parse_output
    (stored,) = steward.corrected(document).corrections
    assert (stored.corrected_by, stored.reason) == ("steward", "as the page says")
    assert stored.description.startswith(SPOILED)
    steward.load(document)
    assert steward.value("SELECT count(*) FROM core.athlete WHERE full_name = %s", MENDED) == 1


def test_a_corrected_time_is_not_held_against_the_page(steward):
    report = fictional_report()
    document, first = steward.hand_in(meet_pdf(report)), report.swims[0]
    document = steward.correct(document, "set", steward.handle(document, first.name), time="34.01")
    assert steward.load(document).state == "loaded"
    assert steward.value("SELECT result_time_ms FROM core.result ORDER BY id LIMIT 1") == 34_010


def test_a_name_is_put_in_order_wherever_it_appears(steward):
    report = fictional_report()
    name = report.swims[0].name
    for person in [*report.swims, *report.legs()]:
        person.name = "Ana Luz Urdalón Selmotía" if person.name == name else person.name
    document = steward.hand_in(report)
    handle = steward.findings(document)["name_order"].rows[0]["row"]
    with pytest.raises(MisfitError, match="how many words"):
        steward.correct(document, "reorder-name", handle)
    assert steward.correct(document, "reorder-name", handle, surnames="2").state == "validated"
    assert "Urdalón Selmotía, Ana Luz" in {leg.name for leg in steward.reading(document).legs()}


@pytest.mark.parametrize(
    "event", ["women 70-74 50 LC Meter freestyle", "Mujeres 70-74 50 CL Metro Estilo Libre"]
)
def test_a_row_moves_to_an_event_that_was_not_read(steward, event):
    report = fictional_report()
    last = report.swims_by_event()[report.swims[0].event_name][-1]
    last.age, last.birth_year, last.place = 71, 1955, 1
    document = steward.hand_in(report)
    handle = steward.findings(document)["age_outside_group"].rows[0]["row"]
    steward.load(steward.correct(document, "move", handle, event=event))
    assert steward.rows(
        "SELECT event_name FROM core.result JOIN core.event ON event.id = event_id "
        "WHERE age_at_event = 71"
    ) == [("women 70-74 50 LC Meter freestyle",)]


def test_a_row_is_discarded_and_the_discard_can_be_withdrawn(steward):
    document = steward.hand_in(spoiled_report())
    document = steward.correct(document, "discard", steward.handle(document, SPOILED))
    assert (document.state, document.counts["results"]) == ("validated", 31)
    document = steward.correct(document, "withdraw", str(document.last_correction_id))
    assert (document.state, document.counts["results"]) == ("requires_review", 32)


def test_a_relay_is_added_from_unread_lines(steward):
    report, header = fictional_report(), "Evento 9 Mixto 4x50 Relevo"
    report.unread = [
        UnreadLine(header, "?", "", Spot(3, 8)),
        UnreadLine("1 Ton", "?", "", Spot(3, 9)),
    ]
    document = steward.hand_in(report)
    event = "mixed 200 LC Meter medley_relay"
    line = steward.handle(document, "1 Ton", "debug_unparsed_lines")
    steward.correct(document, "add", line, event=event, name="Ton A", club="Ton", time="2:31,07")
    team = steward.handle(document, "Ton A", "relay_team")
    steward.correct(document, "add-leg", team, order="1", name="Urdalón, Noé", age="40")
    assert steward.blockers(document) == {"unread_relay_header"}
    steward.correct(document, "discard", steward.handle(document, header, "debug_unparsed_lines"))
    steward.load(document)
    assert steward.rows(
        "SELECT result_time_ms, team.page_number, team.line_number, birth_year_estimated "
        "FROM core.relay_result AS team JOIN core.relay_result_member ON relay_result_id = team.id "
        "WHERE relay_team_name = 'Ton A'"
    ) == [(151_070, 3, 9, 1986)]


def test_the_meets_name_dates_course_and_scope_are_set(steward):
    report = fictional_report()
    report.meet.name, report.meet.start_date = "", None
    report.meet.end_date = report.meet.year = None
    for person in [*report.swims, *report.legs()]:
        person.birth_year = None
    document = steward.hand_in(report, scope=None)
    assert steward.blockers(document) == {"competition_name_missing"}
    fields = {"name": "Copa", "start_date": "14/03/2025", "course": "SCM", "scope": "liga"}
    steward.load(steward.correct(document, "meet", **fields))
    assert steward.rows(
        "SELECT name, start_date, year, course, competition_scope FROM core.competition"
    ) == [("Copa", date(2025, 3, 14), 2025, "scm", "liga")]
    assert steward.value("SELECT bool_and(event_name LIKE '% SC Meter %') FROM core.event")
    assert steward.value(
        "SELECT bool_and(birth_year_estimated = 2025 - age_at_event) FROM core.result"
    )


def test_a_finding_is_waived_with_a_reason_but_never_one_that_guards_the_schema(steward):
    report = spoiled_report()
    report.legs()[0].order = 7
    document = steward.hand_in(report)
    with pytest.raises(MisfitError, match="guards the schema"):
        steward.correct(document, "waive", "invalid_leg_order")
    with pytest.raises(UsageError, match="reason"):
        correct(
            steward.db, steward.store, document.sha256, [Correction("waive", "accent_residue")], "s"
        )
    steward.correct(document, "waive", "accent_residue")
    assert steward.blockers(document) == {"invalid_leg_order"}
    assert steward.findings(document)["accent_residue"].waived


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"time": "1:75.00"}, "not a time"),
        ({"status": "dq"}, "one of valid"),
        ({"x": "1"}, "no field"),
    ],
)
def test_a_correction_that_does_not_fit_is_refused_with_the_others(steward, fields, words):
    document = steward.hand_in(spoiled_report())
    handle = steward.handle(document, SPOILED)
    both = [Correction("set", handle, values, "why") for values in ({"name": MENDED}, fields)]
    with pytest.raises(MisfitError, match=words):
        correct(steward.db, steward.store, document.sha256, both, "steward")
    assert steward.count("correction") == 0


def test_corrections_are_reapplied_after_a_new_parser_version(steward, monkeypatch):
    steward.load(mended(steward, meet_pdf(spoiled_report())))
    before = steward.content()
    upgrade_parser(monkeypatch)
    assert [(d.state, d.parser_version) for d in reprocess_all(steward)] == [("loaded", "next")]
    assert steward.content() == before
    assert reprocess_all(steward) == []


def test_one_that_no_longer_fits_is_shown(steward, monkeypatch):
    mended(steward, meet_pdf(spoiled_report()))
    upgrade_parser(monkeypatch, lambda report: setattr(report.swims[0], "name", MENDED))
    (document,) = reprocess_all(steward)
    assert document.state == "validated"
    assert SPOILED in steward.findings(document)["correction_does_not_fit"].message


@pytest.mark.parametrize("replace", [True, False])
def test_a_new_parser_shows_its_differences_before_they_load(steward, monkeypatch, replace):
    steward.publish(meet_pdf())
    upgrade_parser(monkeypatch, lambda report: setattr(report.swims[0], "seed_ms", 41_000))
    (document,) = reprocess_all(steward)
    (change,) = steward.differences(document).changed
    assert (document.state, change.fields["seed_ms"][1]) == ("requires_review", 41_000)
    first_seed = "SELECT seed_time_ms FROM core.result ORDER BY id LIMIT 1"
    assert steward.value(first_seed) != 41_000
    if replace:
        document = steward.load(document, relation=Relation.REPLACE)
    else:
        document = steward.reject(document, "the old reading is right")
    assert (document.state, steward.count("result")) == ("loaded", 32)
    assert (steward.value(first_seed) == 41_000) == replace
    assert steward.blockers(document) == set()


def test_corrections_pass_onto_a_revision(steward):
    steward.load(mended(steward, meet_pdf(spoiled_report())))
    revision = steward.hand_in(meet_pdf(spoiled_report()) + b"\n")
    assert steward.blockers(revision) == {"competition_already_loaded"}
    assert not steward.differences(revision)
    steward.hand_in(meet_pdf(spoiled_report()) + b"\n")
    (inherited,) = steward.corrected(revision).corrections
    assert (inherited.corrected_by, inherited.source_document_id) == ("steward", 1)


def test_corrections_travel_as_a_file(steward):
    original = mended(steward, spoiled_report())
    content = transfer.to_file(steward.corrected(original).corrections).encode()
    other = steward.hand_in(meet_pdf(spoiled_report()))
    for _ in range(2):
        imported = transfer.from_file(content, "c.json", steward.corrected(other).corrections)
        other = correct(steward.db, steward.store, other.sha256, imported, "importer")
    assert other.state == "validated"
    assert [c.corrected_by for c in steward.corrected(other).corrections] == ["steward"]


def test_another_meet_does_not_keep_the_corrections_of_the_one_it_resembled(steward):
    address = "https://example.org/resultados.pdf"
    first = steward.hand_in(fictional_report(), url=address)
    steward.correct(first, "meet", name="Copa de Otoño")
    added = {"name": "Urdalón, Noé", "time": "59.00"}
    steward.load(steward.correct(first, "add", event="men 50 LC Meter butterfly", **added))
    later = fictional_report("Torneo Toninas", date(2026, 9, 5), seed=2)
    steward.publish(later, Relation.SEPARATE, url=address)
    meets = steward.rows("SELECT name FROM core.competition ORDER BY id")
    assert meets == [("Copa de Otoño",), ("Torneo Toninas",)]
    assert steward.count("result") == 33 + 32


def test_a_correction_to_a_loaded_leg_is_a_revision(steward):
    report = fictional_report()
    document = steward.publish(report)
    leg = steward.handle(document, report.legs()[0].name, "relay_swimmer")
    assert steward.correct(document, "set", leg, birth_year="1960").state == "requires_review"
    steward.load(document, relation=Relation.REPLACE)
    assert steward.value("SELECT min(birth_year_estimated) FROM core.relay_result_member") == 1960


def test_discarding_a_loaded_athlete_who_has_no_swims_is_a_revision(steward):
    report = fictional_report()
    report.athletes_without_swims = [Athlete(MENDED, "female", "", 1990)]
    document = steward.publish(report)
    listed = steward.handle(document, MENDED, "athlete")
    assert steward.correct(document, "discard", listed).state == "requires_review"


def test_a_corrected_club_leaves_nothing_of_its_misreading(steward):
    report = fictional_report(relays=False)
    report.swims[0].club = "Toninas 1:06,54"
    document = steward.hand_in(report)
    swim = steward.handle(document, report.swims[0].name)
    assert steward.correct(document, "set", swim, club="Toninas del Sur").state == "validated"
    steward.load(document)
    assert steward.count("club") == 4


def test_a_restored_load_still_waits_for_what_was_corrected_meanwhile(steward):
    original = steward.publish(fictional_report())
    revision = steward.publish(fictional_report(seed=2), Relation.REPLACE)
    steward.correct(original, "meet", name="Copa de Otoño")
    steward.undo(revision)
    assert steward.blockers(original) == {"competition_already_loaded"}
    assert steward.load(original, relation=Relation.REPLACE).state == "loaded"
    assert steward.value("SELECT name FROM core.competition") == "Copa de Otoño"


def test_rejected_corrections_to_a_loaded_meet_do_not_come_back_with_a_revision(steward):
    document = steward.load(mended(steward, spoiled_report()))
    (loaded,) = steward.corrected(document).corrections
    steward.correct(document, "meet", name="Copa de Otoño", scope="open")
    steward.correct(document, "withdraw", str(loaded.id))
    kept = steward.reject(document, "it was right")
    for field in ("state", "competition_name", "competition_scope", "counts"):
        assert getattr(kept, field) == getattr(document, field)
    revised = spoiled_report()
    revised.swims[1].seed_ms += 1000
    steward.publish(revised, Relation.REPLACE)
    assert steward.value("SELECT name FROM core.competition") == "Copa Bruma Austral"
    assert steward.value("SELECT count(*) FROM core.athlete WHERE full_name = %s", MENDED) == 1


def test_withdrawing_a_correction_of_the_meet_takes_back_its_scope_and_name(steward):
    document = steward.publish(fictional_report())
    corrected = steward.correct(document, "meet", name="Copa de Otoño", scope="open")
    after = steward.correct(document, "withdraw", str(corrected.last_correction_id))
    assert (after.state, after.competition_scope) == ("loaded", "fchmn_local")
    assert after.competition_name == "Copa Bruma Austral"


def test_the_rest_of_a_name_typed_without_quotes_is_not_dropped(steward):
    with pytest.raises(MisfitError, match="quotes"):
        steward.correct(steward.hand_in(fictional_report()), "meet", "Bruma", name="Copa")
