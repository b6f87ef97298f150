"""Writes invented reports from three other naming customs, with no phones and no known place.

    python -m benchmarks.persons_reports --custom surname-first --people 5000 --out DIR

DIR gets one JSON file for each source, and truth.csv. Names are made of random syllables.
"""

import argparse
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.persons_data import write_folder

# How many given names and surnames there are.
CUSTOMS = {
    "one-surname": (1200, 6000),  # a given name, often a middle name, and the father's surname
    "surname-first": (500, 60),  # few surnames, written first, then two given names
    "patronymic": (700, 700),  # a given name, the father's and the grandfather's
}
SOURCES = ("north", "south", "shelter")


class Person(NamedTuple):
    given: list[str]
    family: list[str]
    sex: str
    age: int
    town: str


class Words:
    """Invented words, a few of them common and most of them rare."""

    def __init__(self, rng, size):
        self.rng = rng
        words = {}
        while len(words) < size:
            syllables = (
                rng.choice("bdfgklmnprstwz") + rng.choice("aeiou") + rng.choice(["", "", "n", "r"])
                for _ in range(rng.choice((2, 2, 3)))
            )
            words["".join(syllables).title()] = None
        self.words = list(words)
        self.weights = list(accumulate(1 / (rank + 5) for rank in range(size)))

    def __call__(self):
        return self.rng.choices(self.words, cum_weights=self.weights)[0]


def people(rng, custom):
    given_names, surnames = CUSTOMS[custom]
    given = {"male": Words(rng, given_names), "female": Words(rng, given_names)}
    surname = given["male"] if custom == "patronymic" else Words(rng, surnames)
    towns = Words(rng, 120)

    def someone(sex, family, age, town):
        two = {"one-surname": 0.6, "surname-first": 1, "patronymic": 0}[custom] > rng.random()
        return Person([given[sex]() for _ in range(1 + two)], family, sex, age, town)

    while True:
        town, age = towns(), rng.randint(22, 80)
        family = [surname(), surname()] if custom == "patronymic" else [surname()]
        head = someone(rng.choice(list(given)), family, age, town)
        yield head
        if custom == "patronymic":
            family = [head.given[0], family[0]]
        for number in range(rng.choice((0, 0, 0, 1, 2, 4))):
            child = someone(
                rng.choice(list(given)), family, max(0, age - rng.randint(19, 40)), town
            )
            junior = custom == "one-surname" and not number and child.sex == head.sex
            yield child._replace(given=head.given) if junior and rng.random() < 0.15 else child


def mistyped(rng, word):
    if rng.random() > 0.05:
        return word
    at = rng.randrange(1, len(word))
    return word[:at] + rng.choice(("", word[at] * 2, rng.choice("aeiouknm"))) + word[at + 1 :]


def report(rng, person, custom, source):
    given, family = ([mistyped(rng, word) for word in part] for part in person[:2])
    if custom == "one-surname" and len(given) == 2:
        given = rng.choices([given, given[:1], [given[0], f"{given[1][0]}."]], (5, 4, 1))[0]
    if len(family) == 2 and rng.random() < 0.25:
        family = family[:1]
    surname_first = rng.random() < (0.75 if custom == "surname-first" else 0.08)
    fields = {"full_name": " ".join(family + given if surname_first else given + family)}
    if source == SOURCES[0]:
        fields |= {"given_name": " ".join(given), "family_name": " ".join(family)}
    if rng.random() < 0.85:
        guesses = (person.age, person.age + rng.choice((-2, -1, 1, 2)), 5 * round(person.age / 5))
        fields["age"] = max(0, rng.choices(guesses, (6, 2, 2))[0])
    if rng.random() < 0.5:
        fields["sex"] = person.sex
    if rng.random() < 0.9:
        form = rng.choices(("{}", "near {}", "{} district", "{} market"), (7, 1, 1, 1))[0]
        fields["last_known_location"] = form.format(mistyped(rng, person.town))
    return fields


def generate(custom, size, seed):
    """Yields the source, the person's number and the report."""
    rng = Random(seed)
    for number, person in zip(range(size), people(rng, custom), strict=False):
        fate = rng.choices(("missing", "found", "injured", "deceased"), (60, 25, 8, 7))[0]
        for nth in range(rng.choices((1, 2, 3, 5), (50, 30, 15, 5))[0]):
            source = rng.choice(SOURCES)
            yield (
                source,
                number,
                report(rng, person, custom, source)
                | {
                    "person_record_id": f"{source}.example/{rng.getrandbits(60):x}",
                    "status": "missing" if nth else fate,
                    "source_date": f"2026-07-{rng.randint(1, 28):02}T{rng.randrange(24):02}:00:00Z",
                },
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--custom", choices=CUSTOMS, required=True)
    parser.add_argument("--people", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, required=True)
    args = parser.parse_args()
    write_folder(args.out, generate(args.custom, args.people, args.seed))


if __name__ == "__main__":
    main()
