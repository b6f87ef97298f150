"""What a swimmer finds on the results site, signed out."""

import re
from dataclasses import replace
from datetime import date

import pytest

from compuerta.local.web_server import serving
from compuerta.results.catalog.athletes.answers import answer_all
from compuerta.results.catalog.athletes.grouping import Answer
from compuerta.results.catalog.clubs.answers import merge_clubs
from compuerta.results.model.report import Placing, Split
from compuerta.web.application import Application
from tests.web.chromium import accessibility_faults, chromium
from tests.web.loading import load_directly
from tests.web.races import BRUMA, TONINAS, meet, race, relay, swim
from tests.web.visitor import Visitor

INES, MARTA, PILAR = "Brumalán, Inés", "Müllerín, Marta", "Dormuca Velmardo, Pilar"
LONG = "Quirvespuega-Yarcorzales de la Nolvindía, María de los Ángeles"
FREE = "/results/meets/2/races/women-50-freestyle-lcm"


@pytest.fixture(scope="module")
def documents(running):
    first = meet(
        "Copa Uno", date(2025, 3, 1),
        race(swim(INES, 33, points=5), swim(MARTA, 34, points=3), swim(PILAR, 35, club="Bruma AC")),
    )  # fmt: skip
    mile = swim(LONG, 1260, splits=[Split(50 * n, 42_000 * n) for n in range(1, 31)])
    team = relay([LONG, MARTA, PILAR, "Zoltedía, Rocío"], 140, 33.5)
    child = swim("Urdotón, Lucía", 52, age=8, points=5)
    second = meet(
        "Copa Dos", date(2026, 3, 1),
        race(
            swim(MARTA, 31, 31, points=5),
            swim(INES, 32, 31, BRUMA, points=3, other_placings=[Placing("Veteranas", 1, None)]),
            swim(PILAR, 36, 31, exhibition=True, remark="(splits contradict the time)"),
            swim(LONG, 37, status="dsq"),
            day=date(2026, 3, 2),
        ),
        race(swim(PILAR, 35.5, 31), time_trial=True, number="101", day=date(2026, 3, 2)),
        race(child, stroke="backstroke", age_group="8&under", day=date(2026, 3, 1)),
        race(mile, distance=1500, day=date(2026, 3, 1)),
        race(team, distance=200, stroke="freestyle_relay", day=date(2026, 3, 1)),
        last_day=date(2026, 3, 2),
    )  # fmt: skip
    loaded = [load_directly(running.db, running.store, report) for report in (first, second)]
    in_two_clubs = running.db.execute("SELECT id FROM core.athlete WHERE full_name = %s", [INES])
    answer_all(running.db, [(*sorted(id_ for (id_,) in in_two_clubs), Answer.SAME)], "ana")
    running.db.execute("UPDATE core.meet_summary SET has_diving = true WHERE competition_id = 1")
    return loaded


@pytest.fixture(scope="module")
def published(running, documents):
    return Application(replace(running.application.site, identify=lambda _: None, publishes=True))


@pytest.fixture(scope="module")
def get(published):
    return Visitor(published, **{"accept-language": "en"}).get


@pytest.fixture(scope="module")
def every_page(get):
    """All that can be reached from the front page."""
    found, waiting = {}, ["/results"]
    while waiting:
        if (address := waiting.pop()) not in found:
            found[address] = answer = get(address)
            links = (link.partition("#")[0] for link in answer.html.xpath("//a/@href"))
            waiting += [
                a for a in links if a.startswith("/results") and not re.search("lang=|/export/", a)
            ]
    return found


def cells(page, within):
    return [" ".join(row.text_content().split()) for row in page.html.xpath(within)]


def link(page, text):
    return page.html.xpath("//main//a[contains(., $text)]/@href", text=text)[0]


def test_every_link_leads_to_a_page_without_raw_codes_or_parser_notes(every_page):
    assert len(every_page) > 50
    assert {answer.status for answer in every_page.values()} == {200}
    raw = r"\w+_\w+|&under|\b(?:lcm|dsq|None)\b|contradict|[{}]|adjusted"
    assert {
        a: found for a, page in every_page.items() if (found := re.findall(raw, page.text))
    } == {}
    assert (
        "8 and under" in every_page["/results/meets/2/races/women-50-backstroke-lcm?event=3"].text
    )


def test_a_race_has_its_numbers_time_trials_every_list_and_a_legend(get):
    page = get(FREE)

    assert cells(page, "//section/h2") == ["Women", "Women Veteranas", "Women Time trial"]
    assert [text.split(" · ")[0] for text in cells(page, "//section/p")] == [
        "Event 1",
        "Event 1",
        "Event 101",
    ]
    assert cells(page, "//dl[contains(@class, 'legend')]//dt") == ["DSQ", "EXH"]


def test_a_broken_record_is_marked_and_told_to_the_steward(running, documents, get):
    page = get(FREE)

    assert cells(page, "//td[a[contains(@class, 'record')]]/a") == [
        MARTA,
        "Record · Open",
        "Record · 30-34",
    ]
    assert [row.split(" ")[0] for row in cells(get(link(page, "Record · Open")), "//tbody/tr")] == [
        "Müllerín,",
        "Brumalán,",
    ]
    told = [running.visitor.get(f"/documents/{sha256}?lang=en").text for sha256 in documents]
    assert ["new record" in text for text in told] == [False, True]


def test_an_athlete_has_a_progression_a_current_club_points_ranks_and_days(get):
    page = get(link(get(FREE), INES))

    assert cells(page, "//main/p/a") == [BRUMA]
    assert cells(page, "//*[@id='bests']//li/span[2]") == ["32.00401 WA pts", "33.00366 WA pts"]
    assert cells(page, "//*[@id='ranks']//td/a") == ["#2", "#2"]
    assert [text[:10] for text in cells(page, "//*[@id='history']//td/span")] == [
        "2 Mar 2026",
        "1 Mar 2025",
    ]


def test_a_clubs_points_lead_to_their_meets_and_swims(get):
    club = get(link(get("/results/standings"), TONINAS))
    swims = get(link(club, "Copa Dos"))

    assert cells(club, "//dl//dd")[:2] == ["#1", "10"]
    assert [points for points in cells(swims, "//tbody/tr/td[4]") if points] == ["5", "5"]


def test_standings_say_where_diving_is_left_out(get):
    pages = ("meets/1", "standings?season=2025", "meets/2", "standings?season=2026")

    assert ["Diving is left out" in get(f"/results/{page}").text for page in pages] == [
        True,
        True,
        False,
        False,
    ]


def test_rankings_open_on_something_and_offer_only_what_has_results(get):
    page = get("/results/rankings")
    other = get("/results/rankings?race=50-backstroke-lcm&age_group=30-34")

    assert cells(page, "//tbody/tr/td[2]/a") == [MARTA, INES, LONG, PILAR]
    assert page.html.xpath("//select[@name='age_group']/option/@value") == ["", "30-34"]
    assert len(page.html.xpath("//select[@name='race']//option")) == 4
    assert page.html.xpath("//select[@name='gender']") == []
    assert cells(other, "//select[@name='age_group']/option") == ["All", "8 and under"]
    assert "the filters were adjusted" in other.text


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("Inés+Brumalán+Tarvotón", {INES}),
        ("brumalan+tarvoton", {INES}),
        ("Muellerin", {MARTA}),
        ("MULLERIN,+marta", {MARTA}),
        ("Pilar+Dormuca", {PILAR}),
        ("Pilar+Dormuca+Tarvotón", set()),
    ],
)
def test_search_takes_a_name_as_its_owner_types_it(get, typed, found):
    assert (
        set(cells(get(f"/results/search?q={typed}"), "//a[contains(@href, '/athletes/')]")) == found
    )


def test_at_320_px_nothing_scrolls_sideways_and_a_1500_takes_a_few_lines(published, every_page):
    one_of_each = {re.sub(r"\d+|\?.*", "", address): address for address in every_page}
    with chromium() as browser, serving(published) as url:
        page = browser.new_page(base_url=url, viewport={"width": 320, "height": 640}, locale="es")
        for address in [*one_of_each.values(), "/results/search?q=m"]:
            page.goto(address)
            assert accessibility_faults(page) == []
        page.goto("/results/meets/2/races/women-1500-freestyle-lcm")
        assert page.locator(".beneath").bounding_box()["height"] < 80
        page.get_by_text("Los 30 parciales").click()
        assert page.get_by_text("20:18,00").is_visible()
        assert accessibility_faults(page) == []


def test_a_merged_clubs_addresses_redirect_and_so_does_a_trailing_slash(running, get):
    merged, kept = (link(get(f"/results/search?q={name}"), name) for name in ("Bruma AC", BRUMA))

    merge_clubs(running.db, [("Bruma AC", BRUMA)], "ana")

    assert get(f"{merged}?season=2025").headers["Location"] == f"{kept}?season=2025"
    assert get(f"{merged}/meets/1").headers["Location"] == f"{kept}/meets/1"
    assert PILAR in get(f"{kept}/meets/1").text
    assert get("/results/").headers["Location"] == "/results"
