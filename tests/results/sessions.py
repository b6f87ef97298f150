"""Fictional meets of several days, and the files that they are published in."""

from dataclasses import replace
from datetime import date, timedelta

from compuerta.results.model.report import Meet
from tests.fictional import fictional_report

FRIDAY = date(2026, 3, 13)
SATURDAY = FRIDAY + timedelta(1)


def day_of(day, name="Copa Bruma Austral", *, first_number=1, is_dated=True, **options):
    """One day of a two-day meet. Every day has the same races, and the same swimmers."""
    report = fictional_report(name, day, seed=day.toordinal(), **{"relays": False} | options)
    friday = day - timedelta(day.weekday() - FRIDAY.weekday())
    report.meet = Meet(name, friday, friday + timedelta(1), day.year)
    for event in report.events.values():
        event.number = str(int(event.number) + first_number - 1)
        event.day = day if is_dated else None
    return report


def only(report, keep):
    """The events that `keep` accepts, as a file of their own."""
    events = {name: event for name, event in report.events.items() if keep(event)}
    return replace(report, events=events, swims=[s for s in report.swims if s.event_name in events])


def event_by_event(report):
    numbers = dict.fromkeys(event.number for event in report.events.values())
    return [only(report, lambda event, n=number: event.number == n) for number in numbers]


def bound(*days):
    """Several days in one file."""
    whole = replace(days[0], events={}, swims=[])
    for report in days:
        names = {n: f"{n} (event {event.number})" for n, event in report.events.items()}
        whole.events |= {names[n]: replace(e, name=names[n]) for n, e in report.events.items()}
        whole.swims += [replace(swim, event_name=names[swim.event_name]) for swim in report.swims]
    return whole
