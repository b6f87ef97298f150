"""Looks for stored persons as a relative might type them. DIR holds JSON reports.

python -m benchmarks.persons_search DIR
"""

import sys
import time
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.persons import empty_registry, ours
from compuerta.persons.registry.search import search
from compuerta.platform.database import connect

SOUGHT = 100
_WHOLE_NAMES = r"""
SELECT person_record_id, given_name, family_name, age, last_known_location FROM localize.persons
WHERE given_name ~ '^\S+ \S+$' AND family_name ~ '^\S+ \S+$'
    AND age IS NOT NULL AND last_known_location IS NOT NULL ORDER BY person_record_id"""


def ways(rng, given, family, age, place, other_surname):
    (first, middle), (surname, last) = given.split(), family.split()
    cut = rng.randrange(1, len(surname))
    return {
        "the whole name": (f"{given} {family}", ""),
        "a title and an initial": (f"Sra. {first} {middle[0]}. {family}", ""),
        "a slip, surnames first": (f"{surname[:cut]}{surname[cut + 1 :]} {last} {given}", ""),
        "run together": (f"{first}{middle} {surname}{last}".lower(), ""),
        "a wrong second surname": (f"{given} {surname} {other_surname}", ""),
        "a wrong place": (f"{given} {family}", "Puerto Ayacucho"),
        "two words, an age a year off, part of the place": (
            f"{first} {surname} {age + 1} años",
            max(place.split(), key=len),
        ),
    }


def main(folder):
    rng, results = Random(1), {}
    with empty_registry() as url:
        ours(url, sorted(folder.glob("*.json")))
        with connect(url) as connection:
            persons = rng.sample(connection.execute(_WHOLE_NAMES).fetchall(), SOUGHT)
            for name, *facts in persons:
                for way, query in ways(rng, *facts, rng.choice(persons)[2].split()[0]).items():
                    started = time.perf_counter()
                    found = [person["person_record_id"] for person in search(connection, *query)]
                    seconds = time.perf_counter() - started
                    results.setdefault(way, []).append((name in found[:1], name in found, seconds))
    for way, rows in results.items():
        first, shown, seconds = zip(*rows, strict=True)
        print(f"{way}: first {sum(first)}, on the first page {sum(shown)} of {SOUGHT}", end="; ")
        print(f"median {median(seconds) * 1000:.0f} ms, at most {max(seconds) * 1000:.0f} ms")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
