"""Meets of one or two races, with just the swims that a test is about."""

from compuerta.results.model.canon import GENDER_OF_EVENT
from compuerta.results.model.report import Event, Leg, Meet, Report, Split, Swim
from tests.fictional import set_time

TONINAS, BRUMA = "Toninas del Sur", "Náutico Bruma"


def swim(name, seconds, age=30, club=TONINAS, **more):
    made = Swim("", name, club, age=age, **more)
    set_time(made, round(seconds * 1000))
    return made


def relay(names, seconds, lead_off, club=TONINAS):
    """Of 4×50."""
    legs = [Leg(order, name, "female", 30) for order, name in enumerate(names, start=1)]
    team = swim(f"{club} A", seconds, None, club, is_relay=True, legs=legs)
    team.splits = [Split(50, round(lead_off * 1000)), Split(200, team.time_ms)]
    return team


def race(*swims, distance=50, stroke="freestyle", gender="women", **more):
    """Its swims come fastest first."""
    return Event("", gender, distance, stroke, **{"course": "lcm"} | more), swims


def meet(name, day, *races, last_day=None):
    report = Report(Meet(name, day, last_day or day, day.year))
    for number, (event, swims) in enumerate(races, start=1):
        event.number = event.number or str(number)
        event.name = f"{event.plain_name()} #{number}"
        report.events[event.name] = event
        for place, each in enumerate(swims, start=1):
            each.event_name = event.name
            each.place = place if each.status == "valid" and not each.exhibition else None
            each.gender = "" if each.is_relay else GENDER_OF_EVENT[event.gender]
            for person in each.legs or [each]:
                person.birth_year = person.age and day.year - person.age
        report.swims += swims
    return report
