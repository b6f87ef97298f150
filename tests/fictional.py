"""Fictional meets that pass every gate, as reports, folders and HY-TEK PDFs.

`python -m tests.fictional` draws the examples that `make demo` and the walk-through load.
"""

import io
import random
from datetime import date
from itertools import product
from pathlib import Path

from reportlab.pdfgen.canvas import Canvas

from compuerta.results.formats.folder.writing import write_folder
from compuerta.results.model.canon import GENDER_OF_EVENT
from compuerta.results.model.report import Event, Leg, Meet, Report, Swim
from compuerta.results.model.scopes import Profile

SURNAMES = [
    "".join(parts)
    for parts in product(
        ["Brum", "Calv", "Dorm", "Falc", "Grav", "Hulm", "Lorv", "Marn", "Nolv", "Peld", "Quirv",
         "Rulf", "Selm", "Tarv", "Urd", "Velm", "Yarc", "Zolt"],
        ["al", "ed", "im", "ot", "uc", "arr", "esp", "ind", "orz", "ull"],
        ["án", "eño", "ines", "ales", "ón", "uega", "ía", "ardo"],
    )
]  # fmt: skip
GIVEN_NAMES = {
    "female": ["Inés", "Lucía", "Marta", "Rocío", "Elena", "Pilar", "Ximena", "Begoña", "Teresa"],
    "male": ["Raúl", "Efraín", "León", "Noé", "Joaquín", "Hugo", "Tomás", "Iñaki", "Bruno"],
}
CLUBS = ["Toninas del Sur", "Club Ñandú Azul", "Náutico Bruma", "Pingüinos Master"]
_RACES = [(50, "freestyle"), (100, "breaststroke"), (100, "backstroke"), (50, "butterfly"),
          (200, "individual_medley"), (400, "freestyle")]  # fmt: skip
_PRINTED = {"individual_medley": "IM", "freestyle_relay": "Freestyle Relay"}


def fictional_report(
    name="Copa Bruma Austral", day=date(2026, 3, 14), *, seed=1, swimmers=16, races=2, people=1,
    relays=True,
):  # fmt: skip
    """`people` seeds who swims and `seed` their times. Each swimmer is in every race."""
    roster, luck = _roster(random.Random(people), swimmers, day.year), random.Random(seed)
    report = Report(Meet(name, day, day, day.year))
    for number, ((distance, stroke), gender) in enumerate(
        product(_RACES[:races], ["women", "men"]), start=1
    ):
        entered = [person for person in roster if person["gender"] == GENDER_OF_EVENT[gender]]
        for low in sorted({person["age"] // 5 * 5 for person in entered}):
            event = Event(
                "", gender, distance, stroke, "lcm", f"{low}-{low + 4}", number=str(number)
            )
            swims = [Swim("", **person) for person in entered if person["age"] // 5 * 5 == low]
            _hold(report, event, swims, luck)
    teams = [_team(club, [p for p in roster if p["club"] == club][:4]) for club in CLUBS]
    if relays and (teams := [team for team in teams if len(team.legs) == 4]):
        event = Event("", "mixed", 200, "freestyle_relay", "lcm", "120-199", number="99")
        _hold(report, event, teams, luck)
    return report


def _roster(luck, swimmers, year):
    roster = []
    for number, surname in enumerate(luck.sample(SURNAMES, swimmers)):
        gender = "female" if number // len(CLUBS) % 2 else "male"
        born = luck.randrange(1987, 1997)
        roster.append({
            "name": f"{surname}, {luck.choice(GIVEN_NAMES[gender])}", "gender": gender,
            "club": CLUBS[number % len(CLUBS)], "age": year - born, "birth_year": born,
        })  # fmt: skip
    return roster


def _team(club, members):
    legs = [
        Leg(order, m["name"], m["gender"], m["age"], m["birth_year"])
        for order, m in enumerate(members, start=1)
    ]
    return Swim("", f"{club} A", club, is_relay=True, legs=legs)


def _hold(report, event, swims, luck):
    event.name = event.plain_name()
    report.events[event.name] = event
    luck.shuffle(swims)
    time_ms = event.distance * 700
    for place, swim in enumerate(swims, start=1):
        time_ms += luck.randrange(1, 300) * 10
        swim.event_name, swim.place = event.name, place
        table = Profile().table(swim.is_relay)
        swim.points = table[place - 1] if place <= len(table) else None
        set_time(swim, time_ms)
        swim.seed_ms = time_ms // 1000 * 1000 + 2000
        swim.seed_text = clock(swim.seed_ms)
    report.swims += swims


def set_time(swim, time_ms):
    swim.time_ms, swim.time_text = time_ms, clock(time_ms)


def clock(time_ms):
    minutes, hundredths = divmod(time_ms // 10, 6000)
    seconds = f"{hundredths // 100:02},{hundredths % 100:02}"
    return f"{minutes}:{seconds}" if minutes else seconds


def meet_folder(folder, report=None):
    write_folder(report or fictional_report(), folder)
    return folder


def meet_pdf(report=None):
    """A report as HY-TEK Meet Manager prints it. Equal reports give equal bytes."""
    report = report or fictional_report()
    lines = []
    for name, swims in report.swims_by_event().items():
        lines += _event_lines(report.events[name], swims)
    file = io.BytesIO()
    canvas = Canvas(file, pagesize=(612, 792), invariant=True)
    for start in range(0, len(lines), 50):
        banner = [
            [(30, "Piscina Imaginaria"),
             (-582, f"HY-TEK's MEET MANAGER 8.0 - 7:35 PM  28-03-2026  Page {start // 50 + 1}")],
            [(220, f"{report.meet.name} - {report.meet.start_date:%d-%m-%Y}")],
            [(290, "Results")],
        ]  # fmt: skip
        canvas.setFont("Helvetica", 8)
        for row, cells in enumerate(banner + lines[start : start + 50]):
            for x, text in cells:  # a negative position is a right edge
                draw = canvas.drawRightString if x < 0 else canvas.drawString
                draw(abs(x), 760 - 13 * row, str("" if text is None else text))
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _event_lines(event, swims):
    stroke = _PRINTED.get(event.stroke, event.stroke.title())
    title = f"{event.gender.title()} {event.age_group} {event.distance} LC Meter {stroke}"
    who = (
        [(60, "Team"), (270, "Relay")]
        if event.is_relay
        else [(60, "Name"), (-230, "Age"), (238, "Team")]
    )
    yield [(30, f"Event {event.number}  {title}")]
    yield [*who, (-430, "Seed Time"), (-510, "Finals Time"), (-570, "Points")]
    for swim in swims:
        if swim.is_relay:
            who = [(60, swim.club), (275, swim.name.split()[-1])]
        else:
            who = [(60, swim.name), (-230, swim.age), (238, swim.club)]
        points = swim.points and f"{swim.points:g}"
        times = [(-430, swim.seed_text or "NT"), (-510, swim.time_text), (-570, points)]
        yield [(-52, swim.place or "---"), *who, *times]
        if swim.legs:
            yield [(60 + 130 * n, _printed_leg(leg)) for n, leg in enumerate(swim.legs)]


def _printed_leg(leg):
    return f"{leg.order}) {leg.name} {'W' if leg.gender == 'female' else 'M'}{leg.age}"


def _meet_with_faults():
    """The same swimmers, with a club under its code and a time that has lost its minute."""
    report = fictional_report("Copa del Faro 2026", date(2026, 6, 6), seed=2, swimmers=32, races=4)
    for swim in report.swims:
        swim.club = "TOSU" if swim.club == CLUBS[0] else swim.club
    winner = next(swim for swim in report.swims if "breaststroke" in swim.event_name)
    set_time(winner, winner.time_ms - 60_000)
    return report


if __name__ == "__main__":
    example = meet_pdf(fictional_report("Copa Bruma Austral 2026", swimmers=32, races=4))
    Path("examples/copa-bruma-austral.pdf").write_bytes(example)
    Path("examples/copa-del-faro.pdf").write_bytes(meet_pdf(_meet_with_faults()))
