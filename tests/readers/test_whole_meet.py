"""What a meet's model holds besides times: days, lists, kinds of points, earlier rounds, parts."""

from datetime import date

import pytest

from compuerta.results.model.report import Placing
from tests.readers.pages import hytek, splash

FINAL = """
    Event 1 Women 100 Yard Freestyle
    @ 37 48 200 220 400> 480>
    |Name|Age|Team|Prelim Time|Finals Time
    A - Final
    1|Marea, Coral|17|Orcas|55.10|54.90
    2|Oleaje, Perla|16|Tide|54.95|55.30
"""
HEATS = """
    |Name|Age|Team|Seed Time|Prelim Time
    Preliminaries
    1|Oleaje, Perla|16|Tide|56.00|54.95
    3|Espuma, Luz|16|Tide|57.00|56.95
"""


def rounds(report):
    return sorted(
        (report.events[s.event_name].round, s.time_text, s.place, s.beside_final, s.seed_text)
        for s in report.swims
    )


def test_a_heat_printed_only_beside_the_final_is_a_swim_and_no_seed():
    assert rounds(hytek(FINAL)) == [
        ("final", "54.90", 1, False, ""),
        ("final", "55.30", 2, False, ""),
        ("heats", "54.95", None, True, ""),
        ("heats", "55.10", None, True, ""),
    ]


def test_a_heat_that_is_listed_too_is_not_doubled():
    report = hytek(FINAL + HEATS)
    assert len(report.events) == 2
    assert rounds(report)[2:] == [
        ("heats", "54.95", 1, False, "56.00"),
        ("heats", "55.10", None, True, ""),
        ("heats", "56.95", 3, False, "57.00"),
    ]


@pytest.mark.parametrize(
    ("title", "final", "heats"),
    [
        ("Results", None, None),
        ("Results - Saturday", date(2026, 3, 28), date(2026, 3, 28)),
        ("Results - Saturday Finals", date(2026, 3, 28), None),
        ("Results - Friday 27th March 2026", date(2026, 3, 27), date(2026, 3, 27)),
        ("Results - Friday and Saturday", None, None),
    ],
)
def test_an_event_has_the_day_that_its_session_names(title, final, heats):
    report = hytek(FINAL + HEATS, title=title)
    assert [event.day for event in report.events.values()] == [final, heats]


def test_a_time_trial_is_marked():
    report = hytek(FINAL.replace("Freestyle", "Freestyle Time Trial").replace("Prelim", "Seed"))
    assert [event.time_trial for event in report.events.values()] == [True]


@pytest.mark.parametrize(
    ("label", "figures", "points", "ratings"),
    [
        ("Points", (9, 7, 6), [9, 7, 6], [None] * 3),
        ("FINA", (9, 7, 6), [None] * 3, [9, 7, 6]),
        ("Points", (600, 571, 518), [None] * 3, [600, 571, 518]),
    ],
)
def test_points_are_told_apart_by_label_and_by_behaviour(label, figures, points, ratings):
    report = hytek(f"""
        Event 1 Women 100 Yard Freestyle
        @ 37 48 200 220 480> 540>
        |Name|Age|Team|Finals Time|{label}
        1|Marea, Coral|17|Orcas|1:00.00|{figures[0]}
        2|Oleaje, Perla|16|Tide|1:01.00|{figures[1]}
        3|Espuma, Luz|16|Tide|1:03.00|{figures[2]}
    """)
    assert [swim.points for swim in report.swims] == points
    assert [swim.performance_points for swim in report.swims] == ratings


def two_lists(overall, by_age):
    report = splash(f"""
        @ 43 260 553>
        Prueba 1|Fem., 50m Braza|10 - 12 años
        28/03/2026||Resultados
        @ 22 249 484> 530>
        Clasificación|AN|Tiempo|Puntos
        @ 43
        Alevín
        @ 68> 76 249 275 484> 530>
        1.|MAREA, Coral|14|Orcas|40.00|{overall[0]}
        2.|OLEAJE, Perla|15|Tide|41.00|{overall[1]}
        @ 43
        11 años
        @ 68> 76 249 275 484> 530>
        1.|OLEAJE, Perla|15|Tide|41.00|{by_age}
    """)
    events = [report.events[swim.event_name] for swim in report.swims]
    assert {event.day for event in events} == {date(2026, 3, 28)}
    return events[1].age_group, report.swims[1].points, report.swims[1].other_placings


def test_a_swim_in_two_lists_stays_in_the_one_that_awards_its_points():
    assert two_lists(("19,00", "16,00"), "16,00") == ("Alevín", 16, [Placing("11", 1)])
    assert two_lists(("19,00", "16,00"), "19,00") == ("11", 19, [Placing("Alevín", 2, 16)])
    assert two_lists("--", "-") == ("11", None, [Placing("Alevín", 2)])
