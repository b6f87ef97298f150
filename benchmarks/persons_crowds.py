"""Reports to add to any others, to see whether a crowd changes how those are matched."""

from random import Random

NAME = "José Luis González Pérez"


def strangers_of_one_name(count, places, seed=1):
    rng = Random(seed)
    for number in range(count):
        yield _report(rng, number, NAME, rng.randint(1, 90), rng.choice(places), "missing")


def one_child(count, places, seed=1):
    """Everybody passes on the appeal, each in their own words."""
    rng = Random(seed)
    names = ("Ana Lucía Rojas Díaz", "Ana Rojas", "Ana Lucia Rojas", "ANA ROJAS", "Anita Rojas")
    for number in range(count):
        age, place = rng.choice((6, 6, 6, 7, 5, None)), rng.choice((places[0], places[0], None))
        status = rng.choices(("missing", "found"), (9, 1))[0]
        yield _report(rng, number, rng.choice(names), age, place, status)


def _report(rng, number, name, age, place, status):
    return {
        "person_record_id": f"crowd.example/r{number}",
        "full_name": name,
        "age": age,
        "last_known_location": place,
        "status": status,
        "source_date": f"2026-07-{rng.randint(1, 8):02}T{rng.randrange(24):02}:00:00Z",
    }
