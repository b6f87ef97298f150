"""Random meets of invented swimmers."""

import itertools
from dataclasses import dataclass, field

SURNAMES = ["Olamar", "Del Remanso", "O'Marea", "Peñazul", "Río-Hondo", "Acuífero", "Brazalón"]
GIVEN_NAMES = ["Ondina", "Coral Sol", "Nereo", "Tritón", "Úrsula", "Delfo", "Náyade", "Glauco"]
CLUBS = ["Delfines del Sur", "Orca Swim 23", "7 Mares", "H2o", "C.N. Ñandú", "Nutrias A.C."]
STROKES = ["freestyle", "backstroke", "breaststroke", "butterfly"]


@dataclass
class Entry:
    name: str
    club: str
    age: int
    seed: int | None
    time: int | None
    status: str = "valid"
    place: int | None = None
    points: float | None = None
    legs: list[str] = field(default_factory=list)
    splits: list[tuple[int, int]] = field(default_factory=list)


@dataclass
class Race:
    number: int
    gender: str
    ages: tuple[int, int]
    distance: int
    stroke: str
    entries: list[Entry]

    @property
    def is_relay(self):
        return self.stroke.endswith("_relay")


def clock(ms, mark=".", minutes=0):
    seconds = f"{ms // 1000 % 60:02}{mark}{ms // 10 % 100:02}"
    return f"{ms // 60_000:0{minutes}}:{seconds}" if ms >= 60_000 or minutes else seconds


def random_meet(rng):
    return [_race(rng, number) for number in range(1, rng.randint(3, 9))]


def _race(rng, number):
    is_relay = rng.random() < 0.3
    stroke = rng.choice(["freestyle_relay", "medley_relay"] if is_relay else STROKES)
    distance = 200 if is_relay else rng.choice([50, 50, 100, 200, 400])
    youngest = rng.randrange(25, 70, 5)
    people = [f"{a}, {b}" for a, b in itertools.product(SURNAMES, GIVEN_NAMES)]
    teams = list(itertools.product(CLUBS, "ABC"))
    count = rng.randint(1, 16)
    entries, lap = [], 28_000
    for place, name, (club, letter) in zip(
        itertools.count(1), rng.sample(people, count), rng.sample(teams, count)
    ):
        lap += rng.choice([250, 500, 1000, 730])  # whole and half seconds can pass for points
        laps = [lap] + [lap + 2_000] * (distance // 50 - 1)
        splits = list(zip(range(50, distance + 1, 50), itertools.accumulate(laps), strict=True))
        entries.append(Entry(
            name=f"{club} {letter}" if is_relay else name,
            club=club,
            age=youngest + rng.randrange(5),
            seed=rng.choice([None, sum(laps) + 1_000, sum(laps) - 500]),
            time=sum(laps),
            place=place,
            points=[20, 16.5, 13.5, 12, 9, 2.5][place - 1] if place <= 6 else None,
            legs=rng.sample(people, 4) if is_relay else [],
            splits=splits if distance > 50 else [],
        ))  # fmt: skip
    for entry in entries[max(count - rng.randint(0, 2), 1) :]:
        entry.status, entry.splits = rng.choice(["dsq", "dns"]), []
        entry.time = entry.place = entry.points = None
    gender = rng.choice(["women", "men", "mixed"] if is_relay else ["women", "men"])
    return Race(number, gender, (youngest, youngest + 4), distance, stroke, entries)
