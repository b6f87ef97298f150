"""Writes invented reports as families, hospitals, shelters and chat groups would each word them.

    python -m benchmarks.persons_lists --country es_CO --people 5000 --out DIR

Names are drawn from Faker's tables of how common each is in a country. Every rate of error is an
assumption. A hospital or a shelter gives itself as the place, and news may come in any order.
"""

import argparse
from datetime import date, timedelta
from importlib import import_module
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.persons_data import write_folder
from compuerta.names.folding import without_accents

COUNTRIES = ("es_CO", "es_CL", "es_AR")
TODAY = date(2026, 7, 1)
KEYBOARD = "qwertyuiop asdfghjkl zxcvbnm"
PET_NAMES = ("Flaco", "Negra", "Chiqui", "Nene", "Mono", "Tuti", "Pocho", "Kuki", "Gordo", "Pili")
SHORT_FORMS = {
    "José": "Pepe", "Francisco": "Pacho", "Jesús": "Chucho", "Ignacio": "Nacho", "Luis": "Lucho",
    "Guillermo": "Memo", "Eduardo": "Lalo", "Enrique": "Kike", "Isabel": "Chabela",
    "Teresa": "Tere",
    "Sebastián": "Sebas", "Santiago": "Santi", "Patricia": "Paty", "Valentina": "Vale",
    "Juan": "Juancho", "Carlos": "Carlitos", "Rosa": "Rosita", "Daniela": "Dani", "Camila": "Cami",
}  # fmt: skip
MARKS = (
    "cabello negro", "cabello canoso", "usa lentes", "tatuaje en el brazo", "cicatriz en la ceja",
    "piel morena", "contextura delgada", "estatura baja", "lunar en la mejilla", "toma insulina",
    "camisa azul", "pantalón de mezclilla", "zapatos deportivos", "camina con bastón",
)  # fmt: skip


class Home(NamedTuple):
    town: str
    street: str
    phones: list[str]
    shelter: str


class Person(NamedTuple):
    given: list[str]
    family: list[str]
    sex: str
    born: date
    number: str
    home: Home
    called: str
    marks: list[str]
    husband: str = ""

    @property
    def age(self):
        return (TODAY - self.born).days // 365


class Country:
    def __init__(self, locale, rng):
        self.rng, self.names = rng, import_module(f"faker.providers.person.{locale}").Provider
        towns = import_module("faker.providers.address.es_CO").Provider.municipalities
        self.towns = {name: 1 / rank for rank, (_, name) in enumerate(rng.sample(towns, 25), 1)}
        self.hospitals = [f"Hospital {self.draw(self.names.last_names)}" for _ in range(8)]
        self.shelters = {
            f"Albergue {self.draw(self.names.last_names)}": self.phone() for _ in range(28)
        }

    def draw(self, weights):
        return self.rng.choices(list(weights), list(weights.values()))[0]

    def phone(self):
        return f"0400 {self.rng.randrange(10**7):07}"

    def person(self, sex, family, age, home):
        rng, names = self.rng, getattr(self.names, f"first_names_{sex}")
        given = list(dict.fromkeys(self.draw(names) for _ in range(1 + (rng.random() < 0.85))))
        born = TODAY - timedelta(days=365 * age + rng.randrange(365))
        number = str(3 * 10**7 - age * 330_000 + rng.randrange(330_000)) if age > 8 else ""
        called = SHORT_FORMS.get(given[0]) or (rng.choice(PET_NAMES) if rng.random() < 0.15 else "")
        return Person(given, family, sex, born, number, home, called, rng.sample(MARKS, 4))

    def household(self):
        rng = self.rng
        a, b, c, d, street = (self.draw(self.names.last_names) for _ in range(5))
        phones, shelter = [self.phone() for _ in range(3)], rng.choice(list(self.shelters))
        home = Home(self.draw(self.towns), f"Calle {street} {rng.randint(1, 90)}", phones, shelter)
        age = rng.randint(20, 80)
        father = self.person("male", [a, b], age, home)
        mother = self.person("female", [c, d], age - rng.randint(-2, 5), home)._replace(husband=a)
        members = [father, mother]
        for nth in range(rng.randint(0, 3)):
            sex, years = rng.choice(("male", "female")), max(0, age - rng.randint(20, 40))
            child = self.person(sex, [a, c], years, home)
            if not nth and sex == "male" and rng.random() < 0.2:
                child = child._replace(given=father.given, called=father.called)
            members.append(child)
            if rng.random() < 0.015:
                members.append(self.person(sex, [a, c], years, home)._replace(born=child.born))
        return members if rng.random() < 0.3 else [rng.choice(members)]


def typed(rng, words, slips):
    """With fingers on the next key, letters lost, and spaces lost."""
    text = ""
    for word in words:
        if len(word) > 3 and rng.random() < slips:
            at = rng.randrange(len(word))
            key = KEYBOARD.find(without_accents(word[at]).lower()) + rng.choice((-1, 1))
            word = word[:at] + rng.choice((KEYBOARD[key : key + 1].strip(), "")) + word[at + 1 :]
        text += word if rng.random() < slips / 2 else f" {word}"
    return text.strip()


def some(rng, words, whole):
    return words if rng.random() < whole else words[:1]


def digits(rng, number):
    at = rng.randrange(len(number) or 1)
    slip = number and rng.random() < 0.04
    return number[:at] + str(rng.randrange(10)) + number[at + 1 :] if slip else number


def sometimes(rng, **chances):
    return {key: value for key, (chance, value) in chances.items() if rng.random() < chance}


def by_a_family(rng, person, _):
    marks = rng.sample(person.marks, 2)
    if person.called and rng.random() < 0.5:
        marks.append(f"le dicen {person.called}")
    home = person.home
    return {
        "given_name": typed(rng, some(rng, person.given, 0.75), 0.02),
        "family_name": typed(rng, some(rng, person.family, 0.75), 0.02),
    } | sometimes(
        rng,
        age=(0.92, max(0, person.age + rng.choices((0, 1, -1, 2), (80, 9, 8, 3))[0])),
        sex=(0.7, person.sex),
        date_of_birth=(0.15, person.born.isoformat()),
        identity_number=(0.3, digits(rng, person.number)),
        last_known_location=(0.95, rng.choice((home.town, f"{home.street}, {home.town}"))),
        contacto=(0.9, rng.choice(home.phones)),
        description=(0.6, ", ".join(marks)),
    )


def by_a_hospital(rng, person, country):
    family, given = (typed(rng, some(rng, part, 0.6), 0.05) for part in person[1::-1])
    guess = max(0, 5 * round((person.age + rng.gauss(0, 1 + person.age / 15)) / 5))
    hospital = country.hospitals[(person.born.day + (rng.random() < 0.1)) % len(country.hospitals)]
    return {
        "full_name": without_accents(family + rng.choice((" ", ", ")) + given).upper(),
        "last_known_location": hospital,
    } | sometimes(
        rng,
        age=(0.9, guess if rng.random() < 0.2 else person.age),
        sex=(0.9, person.sex),
        identity_number=(0.55, digits(rng, person.number)),
    )


def by_a_shelter(rng, person, country):
    words = some(rng, person.given, 0.4) + some(rng, person.family, 0.4)
    return {
        "full_name": typed(rng, words, 0.04),
        "last_known_location": person.home.shelter,
        "contacto": country.shelters[person.home.shelter],
    } | sometimes(rng, age=(0.85, person.age), identity_number=(0.4, digits(rng, person.number)))


def by_a_chat(rng, person, _):
    forms = (person.given[:1], person.given, person.given[-1:], [person.called or person.given[0]])
    given, family = rng.choices(forms, (40, 25, 10, 25))[0], some(rng, person.family, 0.3)
    if person.husband and rng.random() < 0.15:
        family = [person.family[0], "de", person.husband]
    title = [] if rng.random() < 0.9 else ["Sr." if person.sex == "male" else "Sra."]
    return {"full_name": typed(rng, title + given + family, 0.06).lower()} | sometimes(
        rng,
        age=(0.5, max(0, person.age + rng.choice((0, 0, 0, 1, -1, 2, -3)))),
        last_known_location=(0.85, person.home.town),
        contacto=(0.5, rng.choice(person.home.phones)),
    )


def reporters(rng):
    """Who reports one person, and with what status."""
    fate = rng.choices(("missing", "found", "injured", "deceased"), (45, 33, 16, 6))[0]
    sought = [(by_a_family, "missing")] * rng.choices((0, 1, 2, 3), (20, 55, 18, 7))[0]
    sought += [(by_a_chat, rng.choice(("missing", fate)))] * rng.choices((0, 1, 2), (70, 25, 5))[0]
    if fate != "missing":
        teller = by_a_shelter if fate == "found" else by_a_hospital
        sought += [(teller, fate)] * rng.choices((0, 1, 2), (25, 60, 15))[0]
    return sought or [(by_a_family, fate)]


def generate(locale, size, seed):
    """Yields the source, the person's number and the report."""
    rng = Random(seed)
    country, people = Country(locale, rng), []
    while len(people) < size:
        people += country.household()
    for number, person in enumerate(people[:size]):
        for write, status in reporters(rng):
            source = write.__name__.removeprefix("by_a_")
            fields = write(rng, person, country) | {
                "person_record_id": f"{source}.example/r{rng.getrandbits(60):x}",
                "status": status,
                "source_date": f"2026-07-{rng.randint(1, 9):02}T{rng.randrange(24):02}:00:00Z",
            }
            yield source, number, fields


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--country", choices=COUNTRIES, required=True)
    parser.add_argument("--people", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, required=True)
    args = parser.parse_args()
    write_folder(args.out, generate(args.country, args.people, args.seed))
