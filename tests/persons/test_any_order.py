"""Whatever the order of imports, verdicts and removals, nobody is lost, swapped or exposed."""

import json
import re
from contextlib import suppress
from random import Random
from typing import NamedTuple

import pytest

from compuerta.cli.commands.persons.serve import application
from compuerta.errors import CompuertaError
from compuerta.persons.registry import releasing, review
from compuerta.persons.registry.lookup import find_person
from compuerta.persons.registry.verdicts import find_verdicts
from tests.web.visitor import Visitor

PRIVATE = re.compile(r"555\W?0\W?1\d\d|18\W?456\W?7\d\d|correo\.example")
STATUSES = ["Desaparecido", "Localizada", "Herido", "Sin vida", "Pendiente", ""]


class Somebody(NamedTuple):
    number: int
    given: str
    family: str
    age: int

    def row(self, rng, line, scheme):
        cedula, phone = f"V-18.456.7{self.number:02}", f"0412–555–01{self.number:02}"
        ids = {"lines": line, "cedulas": cedula, "phones": f"x.example/0412555010{line}"}
        return {
            "ID": ids.get(scheme, ""),
            "Nombre": f"{rng.choice([self.given, self.given.split()[0]])} {self.family}",
            "Edad": self.age,
            "Lugar": rng.choice(["Macuto", "Macuto", "Hospital del Sol"]),
            "Estado": rng.choice(STATUSES),
            "Fecha": rng.choice(["", f"2026-06-{rng.randint(24, 30)}"]),
            "Teléfono": rng.choice(["", phone]),
            "Nota": rng.choice(["", f"CI {cedula}", f"llamar {phone}", "yo@correo.example"]),
        }


# Siblings, and a father and son of one name. An age tells who a report is about.
PEOPLE = [
    Somebody(0, "Eulalia Inés", "Quebrada Montiel", 34),
    Somebody(1, "Evaristo Luis", "Quebrada Montiel", 29),
    Somebody(2, "Casimiro Abel", "Tejar Ruiz", 61),
    Somebody(3, "Casimiro Abel", "Tejar Ruiz", 25),
    Somebody(4, "Zenobio Elías", "Valladar Paz", 71),
    Somebody(5, "Úrsula Luz", "Peña Sol", 8),
]


class Story:
    def __init__(self, registry, seed):
        self.registry, self.db, self.rng = registry, registry.db, Random(seed)
        self.sent, self.removed, self.reports, self.ids = set(), set(), {}, {}

    def send_a_list(self):
        source = self.rng.choice(["lines", "cedulas", "phones", "none"])
        people = self.rng.sample(PEOPLE, self.rng.randint(1, 4))
        rows = [person.row(self.rng, line, source) for line, person in enumerate(people, 1)]
        if source == "phones":  # a feed tells a father from his son by the name alone
            rows = [row for row in rows if row["Edad"] != 25]
        if rows:
            self.registry.upload(
                source, "\n".join(";".join(map(str, r)) for r in [rows[0], *map(dict.values, rows)])
            )
            self.sent |= {(source, row["Edad"]) for row in rows}

    def give_a_verdict(self):
        kind = self.rng.choice(["same", "different", "unsure", "apart", "upheld"])
        age = self.rng.choice(PEOPLE).age
        own = [number for number, known in self.live().items() if known == age]
        with suppress(CompuertaError, ValueError):  # it contradicts another, or has too few reports
            numbers = self.rng.sample(own, 2 if kind in review.ON_A_PAIR else 1)
            verdict = review.Verdict(kind, numbers)
            expected = review.preview(self.db, verdict)
            persons = review.decide(self.db, verdict, "ana").persons
            assert [(p["status"], p["reports"]) for p in persons] == [
                (p["status"], p["reports"]) for p in expected
            ]
            assert len(persons) == {"same": 1, "different": 2, "apart": 2}.get(kind, len(persons))

    def undo(self):
        if verdicts := find_verdicts(self.db, "", 100):
            review.undo(self.db, self.rng.choice(verdicts)["verdict_id"], "ana")

    def answer(self):
        if held := [item for item in self.registry.queue() if item["held_id"]]:
            item = self.rng.choice(held)
            answer = self.rng.choice(item["held"]["answers"])
            if item["reason"] == "removed_person":
                answer = "remove" if int(item["held"]["age"]) in self.removed else "accept"
            releasing.answer(self.db, item["held_id"], answer, "ana")

    def remove(self):
        age = self.rng.choice(PEOPLE).age
        if persons := [person for person in self.registry.persons() if person["age"] == age]:
            self.registry.remove(*persons)
            self.removed.add(age)

    def live(self):
        query = "SELECT report_id, age_low FROM localize.reports WHERE received IS NOT NULL"
        return dict(sorted(self.db.execute(query)))

    def check(self):
        documents = self.registry.documents()
        assert not PRIVATE.search(b"".join(documents.values()).decode())
        persons, live = json.loads(documents["export.json"]), self.live()
        exported = [
            (r["source_id"], r["external_id"]) for p in persons for r in p["source_records"]
        ]
        assert sorted(name for _, name in exported) == sorted(f"reporte-{n}" for n in live)
        assert {
            n: age for n, age in self.reports.items() if age not in self.removed
        }.items() <= live.items()
        self.reports = live

        published = {(r["source_id"], p["age"]) for p in persons for r in p["source_records"]}
        query = "SELECT source_id, (received::json ->> 'age')::integer FROM localize.held"
        kept = published | set(self.db.execute(query))
        assert {sent for sent in self.sent if sent[1] not in self.removed} <= kept
        assert not self.removed & {person["age"] for person in persons}

        for person in persons:
            assert self.ids.setdefault(person["person_record_id"], person["age"]) == person["age"]
        for name, age in self.ids.items():
            person = find_person(self.db, name)
            assert (person and int(person["age"])) == (None if age in self.removed else age)


@pytest.mark.parametrize("seed", range(6))
def test_any_order(registry, database_url, seed):
    story = Story(registry, seed)
    steps = (story.send_a_list, story.give_a_verdict, story.answer, story.undo, story.remove)
    for step in story.rng.choices(steps, (10, 8, 4, 2, 1), k=30):
        step()
        story.check()
    visitor = Visitor(application(database_url, "ana"))
    pages = ["/revision", "/revision/decisiones", "/?lugar=macuto"]
    pages += [f"/personas/{person['person_record_id']}" for person in registry.persons()]
    assert story.ids
    for answer in map(visitor.get, pages):
        assert (answer.status, PRIVATE.search(answer.content.decode())) == (200, None)
