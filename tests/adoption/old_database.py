"""A fictional database in the schema that FCHMN had before, without any constraint but its keys."""

import hashlib
import random
from collections import defaultdict
from contextlib import contextmanager
from datetime import date, timedelta

from psycopg.conninfo import make_conninfo

from compuerta.platform.database import connect
from compuerta.results.model.scopes import CONTRACT
from compuerta.results.model.scoring import expected_points
from tests.fictional import GIVEN_NAMES, SURNAMES, fictional_report

_OUTCOME = """lane integer, heat_number integer, rank_position integer, result_time_text text,
    result_time_ms bigint, seed_time_text text, seed_time_ms bigint, points numeric,
    expected_points numeric, record_flag text, status text"""
TABLES = {
    "competition": """name text NOT NULL, season_year integer, start_date date, end_date date,
        city text, region text, venue_name text, organizer text, governing_body_code text,
        governing_body_name text, competition_scope text, affects_current_club boolean,
        course_type text, status text, source_url text""",
    "club": """name text NOT NULL, short_name text, city text, region text, country_code char(3),
        is_local boolean, association_name text""",
    "athlete": """full_name text NOT NULL, gender text, birth_year integer, nationality text,
        club_id bigint""",
    "event": """competition_id bigint NOT NULL, event_name text NOT NULL, stroke text,
        distance_m integer, gender text, age_group text, round_type text, event_order integer,
        scheduled_date date""",
    "result": f"""event_id bigint NOT NULL, athlete_id bigint NOT NULL, club_id bigint,
        age_at_event integer, birth_year_estimated integer, {_OUTCOME}""",
    "relay_result": f"event_id bigint NOT NULL, club_id bigint, relay_team_name text, {_OUTCOME}",
    "relay_result_member": """relay_result_id bigint NOT NULL, athlete_id bigint, leg_order integer,
        athlete_name_raw text, gender text, age_at_event integer, birth_year_estimated integer""",
    "source_document": """document_name text, source_url text, checksum_sha256 text,
        parser_version text""",
    "load_run": """source_document_id bigint, competition_id bigint, status text,
        started_at timestamptz, completed_at timestamptz""",
}
_RANKING = """
SELECT {course}, stroke, distance_m, event.gender, athlete_id, min(result_time_ms)
FROM core.result JOIN core.event ON event.id = event_id WHERE status = 'valid'
GROUP BY 1, 2, 3, 4, 5 ORDER BY 1, 2, 3, 4, 6, 5
"""
_COURSE = "CASE WHEN event_name LIKE '% LC %' THEN 'lcm' ELSE 'scm' END"
_CURRENT_CLUBS = """
SELECT DISTINCT ON (athlete_id) athlete_id, club_id FROM (
    SELECT athlete_id, club_id, event_id FROM core.result
    UNION ALL
    SELECT athlete_id, club_id, event_id FROM core.relay_result_member
    JOIN core.relay_result AS team ON team.id = relay_result_id
) AS swim
JOIN core.event ON event.id = event_id JOIN core.competition AS meet ON meet.id = competition_id
WHERE affects_current_club OR affects_current_club IS NULL AND competition_scope = 'fchmn_local'
ORDER BY athlete_id, start_date DESC, event_order DESC
"""


class OldDatabase:
    """Rows are added in memory, and `write` makes the database hold exactly them."""

    def __init__(self, url, db):
        self.url, self.db = url, db
        self.rows = {table: {} for table in TABLES}
        self._known = {}
        db.execute("CREATE SCHEMA core")
        for table, columns in TABLES.items():
            db.execute(f"CREATE TABLE core.{table} (id bigint PRIMARY KEY, {columns})")

    def add(self, table, **row):
        """Ids have gaps, so that keeping them cannot be chance."""
        id_ = row.setdefault("id", next(reversed(self.rows[table]), 4) + 3)
        self.rows[table][id_] = row
        return id_

    def where(self, table, **values):
        return [row for row in self.rows[table].values() if values.items() <= row.items()]

    def club(self, name):
        if name not in self._known:
            self._known[name] = self.add("club", name=name, country_code="CHI", is_local=True)
        return self._known[name]

    def athlete(self, person, club):
        """One athlete for each name and birth year, whatever their club, as if merged by hand."""
        if (key := (person.name, person.birth_year)) not in self._known:
            self._known[key] = self.add(
                "athlete", full_name=person.name, gender=person.gender,
                birth_year=person.birth_year, club_id=self.club(club),
            )  # fmt: skip
        return self._known[key]

    def meet(self, report=None, pdf=None, **columns):
        report = report or fictional_report()
        meet = self.add("competition", **{
            "name": report.meet.name, "season_year": report.meet.year, "status": "finished",
            "start_date": report.meet.start_date, "end_date": report.meet.end_date,
            "competition_scope": "fchmn_local", "course_type": "lcm",
        } | columns)  # fmt: skip
        self.document(meet, pdf or report.meet.name.encode())
        events = {
            name: self.add(
                "event", competition_id=meet, event_name=name, stroke=e.stroke,
                distance_m=e.distance, gender=e.gender, age_group=e.age_group, round_type="final",
                event_order=order,
            )
            for order, (name, e) in enumerate(report.events.items(), start=1)
        }  # fmt: skip
        expected = expected_points(report, CONTRACT)
        for swim in report.swims:
            self._swim(swim, events[swim.event_name], expected.get(id(swim)))
        return meet

    def document(self, meet, pdf, status="completed"):
        number = len(self.rows["source_document"]) + 1
        document = self.add(
            "source_document", document_name=f"{number}.pdf", parser_version="0.1.9",
            source_url=f"https://example.org/{number}.pdf",
            checksum_sha256=hashlib.sha256(pdf).hexdigest(),
        )  # fmt: skip
        self.add("load_run", source_document_id=document, competition_id=meet, status=status)
        return document

    def _swim(self, swim, event, expected):
        outcome = {
            "event_id": event, "club_id": self.club(swim.club), "rank_position": swim.place,
            "result_time_text": swim.time_text, "result_time_ms": swim.time_ms,
            "seed_time_text": swim.seed_text, "seed_time_ms": swim.seed_ms, "points": swim.points,
            "expected_points": expected, "status": str(swim.status),
        }  # fmt: skip
        team = swim.is_relay and self.add("relay_result", relay_team_name=swim.name, **outcome)
        for person in swim.legs if team else [swim]:
            who = {
                "athlete_id": self.athlete(person, swim.club), "age_at_event": person.age,
                "birth_year_estimated": person.birth_year,
            }  # fmt: skip
            if team:
                leg = {"leg_order": person.order, "athlete_name_raw": person.name}
                self.add("relay_result_member", relay_result_id=team, **leg, **who)
            else:
                self.add("result", **outcome, **who)

    def write(self):
        for table, rows in self.rows.items():
            self.db.execute(f"TRUNCATE core.{table}")
            columns = list({column: None for row in rows.values() for column in row} or ["id"])
            with self.db.cursor().copy(f"COPY core.{table} ({','.join(columns)}) FROM STDIN") as to:
                for row in rows.values():
                    to.write_row([row.get(column) for column in columns])

    def current_clubs(self):
        return dict(self.db.execute(_CURRENT_CLUBS).fetchall())


def rankings(db):
    """Each race's athletes and their best times, the fastest first, in either schema."""
    found = defaultdict(list)
    for *race, athlete_id, time_ms in db.execute(_RANKING.format(course=_COURSE)):
        found[tuple(race)].append((athlete_id, time_ms))
    return dict(found)


@contextmanager
def old_database(cluster_url, name):
    url = make_conninfo(cluster_url, dbname=name)
    with connect(cluster_url) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        with connect(url) as db:
            yield OldDatabase(url, db)
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


def years_of_meets(meets, swimmers, athletes, races=4):
    """Meets whose swimmers come from one federation's, a fifth of whom change club on the way."""
    luck, clubs = random.Random(1), [f"Club {name}" for name in SURNAMES[::24]]
    people = {gender: [] for gender in GIVEN_NAMES}
    for number in range(athletes):
        gender = "female" if number % 2 else "male"
        surnames = f"{SURNAMES[number % len(SURNAMES)]} {SURNAMES[number // len(SURNAMES)]}"
        moves_after = luck.randrange(5 * meets)
        name = f"{surnames}, {luck.choice(GIVEN_NAMES[gender])}"
        people[gender].append(
            (name, luck.randrange(1987, 1997), luck.sample(clubs, 2), moves_after)
        )
    for number in range(meets):
        day = date(2018, 1, 6) + timedelta(days=14 * number)
        report = fictional_report(
            f"Fecha {number + 1} del Circuito", day, seed=number, swimmers=swimmers, races=races
        )
        _recast(report, number, {g: luck.sample(pool, len(pool)) for g, pool in people.items()})
        yield report


def _recast(report, number, available):
    """Give each part to someone born in the same year, so that every gate still passes."""
    cast = {}
    for swim in report.swims:
        for person in swim.legs if swim.is_relay else [swim]:
            if person.name not in cast:
                pool = available[person.gender]
                cast[person.name] = next(p for p in pool if p[1] == person.birth_year)
                pool.remove(cast[person.name])
            person.name, _, (first, second), moves_after = cast[person.name]
            swim.club = second if number > moves_after else first
        if swim.is_relay:  # its legs swim for the club of the last of them
            swim.name = f"{swim.club} {'ABCDEFGH'[swim.place]}"
