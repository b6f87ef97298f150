"""A PDF and an export of one meet check each other, and no swim is loaded twice."""

import json
import random
from copy import deepcopy
from dataclasses import replace

import pytest

from compuerta.results.formats.registry import parse_file
from compuerta.results.lifecycle.versions import RefusedError
from compuerta.results.model.differences import compare
from compuerta.results.model.merge import Source, merge
from compuerta.results.model.pairing import are_alike
from tests.fictional import CLUBS, meet_pdf, set_time
from tests.formats.files import WRITERS, as_hy3, as_lenex, exported_report

EXPORTS = ["lenex", "hy3", "sdif"]
SWIMS = """SELECT false, id, result_time_ms, rank_position FROM core.result UNION ALL
    SELECT true, id, result_time_ms, rank_position FROM core.relay_result ORDER BY 1, 2"""
DETAILS = """SELECT count(*), count(points), count(birth_date), count(licence),
    (SELECT count(*) FROM core.split), (SELECT count(licence) FROM core.relay_result_member)
    FROM core.result"""


def all_details(report):
    swims, counts = report.individual_swims(), report.counts()
    scored = sum(bool(swim.points) for swim in swims)
    return [(len(swims), scored, len(swims), len(swims), counts["splits"], counts["legs"])]


def only(report, keeps):
    swims = [swim for swim in deepcopy(report.swims) if keeps(swim)]
    names = {swim.event_name for swim in swims}
    events = {name: event for name, event in deepcopy(report.events).items() if name in names}
    return replace(report, meet=replace(report.meet), events=events, swims=swims)


def printed_otherwise(report):
    """Another title, given names first and cut short, clubs as codes, other event numbers."""
    printed = only(report, lambda _: True)
    printed.meet.name = "Gran Torneo de Otoño"
    for person in [*printed.individual_swims(), *printed.legs()]:
        surname, given = person.name.split(", ")
        person.name, person.birth_date, person.licence = f"{given[:3]} {surname}", None, ""
    for swim in printed.swims:
        swim.club, swim.splits = f"EQ{CLUBS.index(swim.club)}", []
        swim.name = f"{swim.club} A" if swim.is_relay else swim.name
    printed.name_order = "given_family"
    return printed


def renumbered(report):
    for event in report.events.values():
        event.number = str(int(event.number) + 100)
    return report


def read(content):
    return parse_file(content, "meet")


@pytest.mark.parametrize("kind", EXPORTS)
def test_an_export_agrees_with_its_pdf_and_brings_its_details(steward, kind):
    report = exported_report()
    steward.publish(meet_pdf(report))
    before = steward.rows(SWIMS)

    export = steward.hand_in(WRITERS[kind](report))
    found = steward.differences(export)
    steward.load(export, relation="replace")

    assert (str(found), len(found.check.agreeing)) == ("0 added, 0 removed, 0 changed", 36)
    assert found.check.brought["birth_date"] == found.check.brought["licence"] == 32
    assert steward.rows(SWIMS) == before
    assert steward.rows(DETAILS) == all_details(report)
    assert steward.count("event") == len(report.events)


@pytest.mark.parametrize(("kind", "state"), [("lenex", "loaded"), ("hy3", "replaced")])
def test_a_replaced_pdf_stays_only_for_what_the_export_does_not_say(steward, kind, state):
    report = exported_report()
    pdf = steward.publish(meet_pdf(report))
    before = steward.content()

    export = steward.publish(WRITERS[kind](report), "replace")

    assert steward.states(pdf) == [state]  # Lenex has no team points
    steward.undo(export)
    assert steward.content() == before


@pytest.mark.parametrize("relation", ["add", "replace"])
def test_a_pdf_after_the_export_loses_none_of_its_details(steward, relation):
    report = exported_report()
    steward.publish(as_lenex(report))
    before = steward.rows(SWIMS)

    pdf = steward.hand_in(meet_pdf(report))
    said = steward.findings(pdf)["competition_already_loaded"].message
    steward.load(pdf, relation=relation)

    assert "36 agree, 0 differ" in str(said)
    assert "--add" in str(said)
    assert steward.rows(SWIMS) == before
    assert steward.rows(DETAILS) == all_details(report)


def test_a_time_that_differs_is_shown_and_can_only_replace(steward):
    report = exported_report()
    steward.publish(meet_pdf(report))
    swim = report.swims[0]
    printed = swim.time_ms
    set_time(swim, printed - 500)

    export = steward.hand_in(as_lenex(report))
    found = steward.differences(export)
    with pytest.raises(RefusedError, match="would double them"):
        steward.approve(export, relation="add")
    steward.load(export, relation="replace")

    assert found.changed == [(swim.event_name, swim.name, {"time_ms": (printed, printed - 500)})]
    assert len(found.check.agreeing) == 35
    assert sorted(ms for _, _, ms, _ in steward.rows(SWIMS)) == sorted(
        s.time_ms for s in report.swims
    )


@pytest.mark.parametrize("is_export_first", [False, True])
def test_a_meet_is_known_under_other_names_and_numbers(steward, is_export_first):
    report = exported_report()
    files = [renumbered(printed_otherwise(report)), as_hy3(report)]
    first, second = reversed(files) if is_export_first else files
    steward.publish(first)

    later = steward.hand_in(second)
    found = steward.differences(later)
    steward.load(later, relation="add")

    assert (bool(found), len(found.check.agreeing)) == (False, 36)
    assert (steward.count("competition"), steward.count("athlete")) == (1, 16)
    assert steward.rows(DETAILS) == all_details(report)


def test_another_meet_on_the_same_day_is_not_taken_for_it(steward):
    steward.publish(meet_pdf(exported_report()))

    other = steward.hand_in(as_hy3(exported_report(name="Copa Nevada", people=2)))

    assert other.state == "validated"  # its times are the very same, but not its swimmers


@pytest.mark.parametrize("relation", ["add", "replace"])
def test_one_clubs_export_takes_away_no_other_clubs_swims(steward, relation):
    report = exported_report()
    steward.publish(meet_pdf(report), scope="otro")
    before = steward.rows(SWIMS)

    export = steward.hand_in(as_hy3(only(report, lambda swim: swim.club == CLUBS[0])), "otro")
    for key in steward.blockers(export) - {"competition_already_loaded"}:
        steward.correct(export, "waive", key)
    steward.load(export, relation=relation)

    assert steward.rows(SWIMS) == before
    assert steward.value("SELECT count(licence) FROM core.result") == 8
    assert steward.count("event") == len(report.events)


def test_a_swim_that_a_whole_export_lacks_is_shown_and_removed(steward):
    report = exported_report(swimmers=40, relays=False)
    steward.publish(meet_pdf(report))
    gone = report.swims.pop()

    export = steward.hand_in(as_hy3(report))
    found = steward.differences(export)
    steward.load(export, relation="replace")

    assert [swim.name for swim in found.removed] == [gone.name]
    assert steward.count("result") == len(report.swims)


def test_the_export_brings_the_course():
    report = exported_report()
    printed = printed_otherwise(report)
    for event in printed.events.values():
        event.course = "unknown"
    export = read(as_lenex(report))

    assert compare([printed], export).check.brought["course"] == 36
    merged = merge([Source(1, export), Source(2, printed, overrides=[1])]).report
    assert {event.course for event in merged.events.values()} == {"lcm"}


def test_a_final_in_the_time_of_its_heat_is_another_swim():
    heats = exported_report(swimmers=40, races=1, relays=False)
    finals = exported_report(swimmers=40, races=1, relays=False)
    for event in heats.events.values():
        event.round = "heats"
    for swim in finals.swims[1:]:
        set_time(swim, swim.time_ms - 5_000)

    merged = merge([Source(1, heats), Source(2, read(as_lenex(finals)))])

    assert (len(merged.report.swims), merged.repeats) == (80, [])


def test_another_swimmer_in_that_time_differs_and_lends_no_birth_date():
    report = exported_report(relays=False)
    printed = printed_otherwise(report)
    printed.swims[0].name = "Nadie Conocido"
    export = read(as_lenex(report))

    assert [list(change.fields) for change in compare([printed], export).changed] == [["name"]]
    merged = merge([Source(1, export), Source(2, printed, overrides=[1])]).report
    assert [swim.name for swim in merged.swims if not swim.birth_date] == ["Nadie Conocido"]


def test_an_overall_list_keeps_its_places_and_points_beside_the_exports_age_groups():
    report = exported_report(races=1, relays=False)
    printed = only(report, lambda swim: swim.gender == "female")
    overall = replace(next(iter(printed.events.values())), name="overall", age_group="")
    printed.events = {"overall": overall}
    for place, swim in enumerate(sorted(printed.swims, key=lambda s: s.time_ms), start=1):
        swim.event_name, swim.place, swim.points = "overall", place, 20 - place
    export, places = read(as_lenex(report)), {(s.name, s.place, s.points) for s in printed.swims}

    assert not compare([printed], export).changed
    merged = merge([Source(1, printed), Source(2, export, overrides=[1])]).report
    assert places == {
        (swim.name, placing.place, placing.points)
        for swim in merged.swims
        for placing in merged.placings(swim)
        if not placing.age_group
    }


@pytest.mark.parametrize("seed", range(40))
def test_any_mix_of_forms_holds_each_swim_once(seed):
    luck, report = random.Random(seed), exported_report(seed=seed)
    sources, swum = [], set()
    for load_id in range(1, luck.randrange(3, 6)):
        numbers = luck.sample(["1", "2", "3", "4"], luck.randrange(1, 5))
        part = only(
            report, lambda s, numbers=numbers: report.events[s.event_name].number in numbers
        )
        swum |= {(swim.event_name, swim.name) for swim in part.swims}
        kind = luck.choice([*EXPORTS, "pdf", "pdf"])
        part = printed_otherwise(part) if kind == "pdf" else read(WRITERS[kind](part))
        sources.append(Source(load_id, part, range(load_id) if luck.random() < 0.5 else ()))
    count = sum(len(source.report.swims) for source in sources)

    merged = merge(sources)

    kept = {merged.origins[id(swim)] for swim in merged.report.swims}
    assert len(kept) == len(merged.report.swims) == len(swum)
    assert len(kept) + len(merged.repeats) + len(merged.superseded) == count
    assert {original for _, original in merged.repeats} <= kept


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("brumalan ines", "ines brumalan", True), ("brumalan i", "brumalan ines", True),
        ("brumalan ines m", "brumalan ines", True), ("o bruma ines", "obruma ines", True),
        ("brumalan ines", "brumalan marta", False), ("brumalan ines m", "brumalan ines r", False),
        ("", "brumalan ines", False),
    ],
)  # fmt: skip
def test_names_that_files_spell_their_own_way(one, other, expected):
    assert are_alike(one, other) is are_alike(other, one) is expected


def test_show_says_how_they_compare(steward, compuerta):
    report = exported_report()
    steward.publish(meet_pdf(report))
    export = steward.hand_in(as_lenex(report))

    _, text, _ = compuerta("show", export.sha256, "--all")
    _, as_json, _ = compuerta("show", export.sha256, "--json")

    assert "another format: 36 swims" in text
    assert "kept from them: points" in text
    assert text.count("\n  = ") == 36
    assert json.loads(as_json)["differences"]["cross_check"]["brought"]["licence"] == 32


def test_the_desk_shows_the_swims_that_agree_and_those_that_differ(desk):
    report = exported_report()
    desk.load(report)
    set_time(report.swims[0], report.swims[0].time_ms - 500)
    path = desk.drop(as_lenex(report))

    page, agreeing = (desk.visitor.get(x).html for x in (path, f"{path}?agreeing=1"))

    assert "35 resultados coinciden" in page.get_element_by_id("cross-check").text_content()
    assert "licencia (32)" in page.get_element_by_id("brought").text_content()
    assert page.xpath("//li[@class='change']//ins/text()") == [report.swims[0].time_text]
    assert page.xpath("//input[@name='relation'][@checked]/@value") == ["replace"]
    assert len(agreeing.xpath("//li[@class='change']")) == 35


@pytest.mark.parametrize(
    ("meet", "swims"), [("club-march", 309), ("club-may", 312), ("three-days", 1843)]
)
def test_real_meets_give_the_same_swims_in_both_forms(shared, meet, swims):
    folder = shared / "meets" / meet
    pdfs = [read(path.read_bytes()) for path in folder.glob("ResultList_*.pdf")]

    found = compare(pdfs, read((folder / "results.lxf").read_bytes()))

    assert (bool(found), len(found.check.agreeing)) == (False, swims)
