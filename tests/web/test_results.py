"""The results site, over two seasons of fictional meets."""

import re
from datetime import date
from pathlib import Path

import pytest

from compuerta.results.catalog.athletes.answers import answer_all
from compuerta.results.catalog.athletes.grouping import Answer
from compuerta.results.model.report import Split
from compuerta.results.queries.coverage import coverage
from compuerta.results.queries.races import Race
from compuerta.results.queries.rankings import ranking
from compuerta.results.queries.standings import standings
from tests.fictional import clock, fictional_report
from tests.web.loading import load_directly

FREE = Race("lcm", "freestyle", 50)


@pytest.fixture(scope="module")
def meets(running):
    reports = [
        fictional_report("Copa Ñandú", date(2025, 3, 1), seed=1, swimmers=120),
        fictional_report("Trofeo Isla Quieta", date(2026, 3, 1), seed=2, swimmers=120),
        fictional_report("Abierto Lejano", date(2026, 9, 1), seed=3, swimmers=120),
        fictional_report("Piscina Corta", date(2026, 11, 1), seed=4, swimmers=120),
    ]
    for event in reports[3].events.values():
        event.course = "scm"
    splitting = next(swim for swim in reports[0].swims if "100" in swim.event_name)
    splitting.splits = [Split(50, 33_330), Split(100, splitting.time_ms)]
    last = [swim for swim in reports[1].swims if swim.event_name == reports[1].swims[0].event_name][
        -1
    ]
    last.status, last.place, last.points, last.time_ms = "dsq", None, None, 20_000
    for swim in reports[2].swims:
        swim.points = None
    for report, scope in zip(reports, ["fchmn_local"] * 2 + ["otro", "fchmn_local"], strict=True):
        load_directly(running.db, running.store, report, scope)
    return reports


def best_times(reports, prefix="women"):
    best = {}
    for swim in (swim for report in reports for swim in report.swims):
        if (
            swim.status == "valid"
            and swim.event_name.startswith(prefix)
            and " 50 " in swim.event_name
        ):
            best[swim.name] = min(swim.time_ms, best.get(swim.name, swim.time_ms))
    return best


@pytest.mark.parametrize(
    ("filters", "among", "prefix"),
    [
        ({}, slice(0, 3), "women"),
        ({"season": 2026}, slice(1, 3), "women"),
        ({"scope": "otro"}, slice(2, 3), "women"),
        (
            {"season": 2026, "scope": "fchmn_local", "age_group": "30-34"},
            slice(1, 2),
            "women 30-34",
        ),
    ],
)
def test_a_ranking_has_each_athletes_best_valid_time_once(running, meets, filters, among, prefix):
    pages = [ranking(running.db, FREE, "women", page=page, **filters) for page in (1, 2)]
    ranked = [row for page in pages for row in page.rows]
    best = best_times(meets[among], prefix)

    assert sorted((swim.name, swim.time_ms) for _, swim in ranked) == sorted(best.items())
    assert [rank for rank, _ in ranked] == [
        1 + sum(other < time for other in best.values()) for time in sorted(best.values())
    ]
    assert pages[0].has_more == (len(best) > 50)


def test_relays_rank_by_club(running, meets):
    page = ranking(running.db, Race("lcm", "freestyle_relay", 200), "mixed")

    assert len({swim.club for _, swim in page.rows}) == len(page.rows) == 4
    assert page.rows[0].swim.time_ms == min(s.time_ms for r in meets[:3] for s in r.relays())


def test_a_seasons_standings_add_up_its_meets_by_sex(running, meets):
    counted = coverage(running.db).within("fchmn_local", 2026).meet_ids
    swims = meets[1].swims + meets[3].swims

    for row in (rows := standings(running.db, counted)):
        earned = [
            sum(s.points or 0 for s in swims if s.club == row.club and s.event_name.startswith(sex))
            for sex in ("", "women", "men", "mixed")
        ]
        assert [row.points, row.women, row.men, row.mixed] == earned
    assert [row.rank for row in rows] == [1, 2, 3, 4]
    women = standings(running.db, counted, "women")
    assert [row.points for row in women] == sorted((row.women for row in rows), reverse=True)


def test_a_race_shows_splits_and_links_each_time_to_its_line(running, meets):
    swim = next(swim for swim in meets[0].swims if swim.splits)
    page = running.visitor.get("/results/meets/1/races/women-100-breaststroke-lcm")

    (row,) = page.html.xpath("//tr[following-sibling::tr[1][contains(., '50 33,33')]]")
    line = running.visitor.get(row.xpath(".//a[@class='time']/@href")[0])

    assert f"{swim.name} · {swim.time_text}" in line.text
    assert (
        len(page.html.xpath("//a[@class='time']")) == len(page.html.xpath("//tbody/tr")) - 1 == 60
    )


def test_an_athlete_has_bests_by_course_a_chart_and_relays(running, meets):
    name = meets[0].relays()[0].legs[0].name
    athlete = running.value("SELECT id FROM core.athlete WHERE full_name = %s", name)

    page = running.visitor.get(f"/results/athletes/{athlete}?race=50-freestyle-lcm")

    bests = page.html.xpath("//section[@id='bests']//summary//*[@class='time']/text()")
    assert len(bests) == 4
    assert (bests[0], bests[2]) == tuple(
        clock(best_times(m, "")[name]) for m in (meets[:3], meets[3:])
    )
    heights = [float(y.rstrip("%")) for y in page.html.xpath("//details[@open]//circle/@cy")]
    times = [best_times([report], "")[name] for report in meets[:3]]
    assert [time for _, time in sorted(zip(heights, times, strict=True))] == sorted(times)
    assert page.text.count("relevo libre") == 4


@pytest.mark.parametrize("typed", ["NANDU", "ñandú", " %C3%91and "])
def test_search_ignores_accents_and_case(running, meets, typed):
    text = running.visitor.get(f"/results/search?q={typed.replace(' ', '+')}").text

    assert "Copa Ñandú" in text
    assert "Club Ñandú Azul" in text
    assert "Trofeo" not in text


def test_search_takes_a_name_in_any_order(running, meets):
    name = meets[0].swims[0].name
    surname, given = name.upper().split(", ")

    page = running.visitor.get(f"/results/search?q={given}+{surname}")

    assert page.html.xpath("//a[contains(@href, '/athletes/')]/text()") == [name]


@pytest.mark.parametrize(("kind", "suffix"), [("lenex", "lxf"), ("xlsx", "xlsx"), ("csv", "csv")])
def test_a_meet_can_be_downloaded(running, meets, kind, suffix):
    answer = running.visitor.get(f"/results/meets/1/export/{kind}")

    assert f'attachment; filename="copa-nandu.{suffix}"' in answer.headers["Content-Disposition"]
    assert answer.content.startswith(b"\xef\xbb\xbfcompetition_name" if kind == "csv" else b"PK")


def test_a_link_made_before_a_merge_still_finds_the_athlete(running, meets):
    load_directly(running.db, running.store, fictional_report("Otra", date(2020, 1, 1), people=7))
    newest = running.value("SELECT max(id) FROM core.athlete")

    answer_all(running.db, [(1, newest, Answer.SAME)], "ana")

    merged = running.visitor.get(f"/results/athletes/{newest}?season=2020")
    assert merged.headers["Location"] == "/results/athletes/1?season=2020"
    assert "Ranking 2020" in running.visitor.get(merged.headers["Location"]).text


def test_a_swim_in_a_mixed_race_ranks_with_the_athletes_gender(running, meets):
    report = fictional_report("Mixta", date(2019, 1, 1), people=8, seed=8, races=1, relays=False)
    for event in report.events.values():
        event.gender = "mixed"
    load_directly(running.db, running.store, report)

    ranked = {g: ranking(running.db, FREE, g, season=2019).rows for g in ("women", "mixed")}

    women = {swim.name for swim in report.swims if swim.gender == "female"}
    assert {swim.name for _, swim in ranked["women"]} == women
    assert ranked["mixed"] == []


def test_the_documented_queries_run(running, meets):
    manual = (Path(__file__).parents[2] / "docs/views.md").read_text(encoding="utf-8")
    times, clubs = re.findall(r'compuerta sql "(.*?)"', manual, re.DOTALL)

    assert running.db.execute(times).fetchall()[0][2] == min(best_times(meets[1:3]).values())
    assert len(running.db.execute(clubs).fetchall()) == 4
