"""Fills a database with years of meets shaped like a given one, through the real loader."""

import random
from copy import deepcopy
from datetime import date, timedelta
from itertools import count

from compuerta.platform.database import Connection
from compuerta.platform.store import ObjectStore
from compuerta.results.lifecycle.approve import approve
from compuerta.results.lifecycle.load import load_document
from compuerta.results.lifecycle.receive import Origin, receive_folder
from compuerta.results.lifecycle.state import check_document
from compuerta.results.model.report import Athlete, Meet, Report

CLUBS = 300
OWN_MEETS = 10


def store_meets(
    db: Connection, store: ObjectStore, model: Report, meets: int, athletes: int
) -> None:
    """The model's own athletes swim some of the meets. The others mix its surnames, given names
    and birth years, so the database is as crowded with near-namesakes as it could be."""
    luck = random.Random(1)
    people = model.athletes()
    casts = [_cast(people, luck) for _ in range(-(-athletes // len(people)))]
    order = [{} for _ in range(OWN_MEETS)] + [
        casts[n % len(casts)] for n in range(meets - OWN_MEETS)
    ]
    for number, cast in zip(count(1), order):
        report = _recast(model, cast, number)
        origin = Origin(report.meet.name, scope="fchmn_local")
        sha256 = receive_folder(db, store, report, origin).sha256
        check_document(db, store, sha256)
        approve(db, store, sha256, "benchmark")
        load_document(db, store, sha256)
    db.execute("VACUUM ANALYZE")


def _cast(people: list[Athlete], luck: random.Random) -> dict[Athlete, Athlete]:
    clubs = {person.club: f"Club {luck.randrange(CLUBS)}" for person in people}
    cast = {}
    for person in people:
        surname = luck.choice(people).name.partition(",")[0]
        given = luck.choice([p for p in people if p.gender == person.gender]).name.partition(",")[2]
        born = luck.choice(people).birth_year
        cast[person] = Athlete(f"{surname},{given}", person.gender, clubs[person.club], born)
    return cast


def _recast(model: Report, cast: dict[Athlete, Athlete], number: int) -> Report:
    report = deepcopy(model)
    day = date(2010, 1, 1) + timedelta(days=7 * number)
    report.meet = Meet(f"Fecha {number}", day, day, day.year)
    report.pdf_name = report.pdf_sha256 = report.parser_version = ""
    for event in report.events.values():
        event.day = event.day and day
    for swim in report.swims:
        club = swim.club
        swim.time_ms = swim.time_ms and swim.time_ms + 10 * number
        for person in swim.legs if swim.is_relay else [swim]:
            if actor := cast.get(Athlete(person.name, person.gender, club, person.birth_year)):
                person.name, person.birth_year, swim.club = actor.name, actor.birth_year, actor.club
    return report
