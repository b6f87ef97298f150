"""Crowds, nicknames and words that are run together."""

import pytest

from benchmarks.persons_crowds import one_child, strangers_of_one_name
from benchmarks.persons_data import precision_and_recall
from benchmarks.persons_reports import generate
from compuerta.persons.matching.linking import fit_and_link
from compuerta.persons.registry.loading import load_reports
from tests.persons.registry import PHONE, report

REPORTS = list(generate("one-surname", 1000, seed=4))
TRUTH = {fields["person_record_id"]: number for _, number, fields in REPORTS}
PLACES = sorted({fields.get("last_known_location") for _, _, fields in REPORTS} - {None})[:30]


def figures(registry):
    found = {report: n for n, group in enumerate(registry.groups()) for report in group}
    return precision_and_recall(TRUTH, found)


@pytest.mark.parametrize(("crowd", "size"), [(strangers_of_one_name, 300), (one_child, 1000)])
def test_a_crowd_changes_nobody_elses_figures(registry, crowd, size):
    registry.add("a", *(fields for _, _, fields in REPORTS))
    before = figures(registry)
    registry.add("b", *crowd(size, PLACES))
    assert figures(registry) == pytest.approx(before, abs=0.02)
    assert all(len({name in TRUTH for name in group}) == 1 for group in registry.groups())


@pytest.mark.parametrize("crowd", [strangers_of_one_name, one_child])
def test_a_crowds_pairs_grow_with_its_size_and_not_with_its_square(registry, crowd):
    registry.store("a", *crowd(2000, PLACES))
    claims = [stored.claim() for stored in load_reports(registry.db, "true")]
    half, whole = (fit_and_link(claims[::step]).compared.pairs.shape[1] for step in (2, 1))
    assert whole < 3 * half


@pytest.mark.parametrize(
    ("name", "other", "fields"),
    [
        ("Francisco Quebrada Montiel", "Pancho Quebrada Montiel", {}),
        ("Evaristo Quebrada Montiel", "Tito Quebrada Montiel", {"alternate_names": "Tito"}),
        ("Evaristo Da Quebrada Montiel", "Evaristo Daquebrada Montiel", {}),
        ("Evaristo Luis Quebrada Montiel", "Evaristoluis Quebrada Montiel", {}),
    ],
)
def test_a_nickname_or_words_run_together_are_evidence(registry, name, other, fields):
    registry.add(
        "a",
        report("1", name, 34, "Macuto", contacto=PHONE, **fields),
        report("2", other, 34, "Macuto", contacto=PHONE),
        report("sibling", "Casimiro Quebrada Montiel", 36, "Macuto", contacto=PHONE),
    )
    assert registry.groups() == [["1", "2"], ["sibling"]]
