import threading
from hashlib import sha256
from random import Random

import pytest

from benchmarks.persons_data import precision_and_recall
from benchmarks.persons_reports import CUSTOMS, generate
from compuerta.errors import CompuertaError
from compuerta.persons.registry import review
from compuerta.persons.registry.queue import explain_pairs
from compuerta.persons.registry.reconciling import reconcile
from compuerta.platform.database import connect
from tests.persons.registry import PHONE, Registry, note, report, strangers

FULL = "Eulalia Inés Quebrada Montiel"


def digest(text):
    return sha256(text.encode()).hexdigest()


def test_ids_and_notes_are_the_contracts(registry):
    registry.add("a", report("1", "María Fernández", 30, "Catia La Mar"))
    registry.add("a", report("2", "Mario Fernández", 30, "Catia La Mar"))
    extra = {"photo_url": "https://b.example/3.jpg", "localizado_nota": "En Valencia"}
    registry.add(
        "b", report("b.example/3", "Maria Fernandez", 30, "catia la mar", "found", **extra)
    )
    maria, mario = registry.person_with("1"), registry.person_with("2")
    assert maria["person_record_id"] == "cfb20f14f8698931"
    assert mario["person_record_id"] == "cfb20f14f8698931-" + digest("a|2")[:8]
    (merged,) = maria["notes"]
    assert merged["note_record_id"] == digest("cfb20f14f8698931|b|b.example/3")[:16]
    assert merged["text"] == (
        "Registro también reportado por b.example. | ID original: b.example/3."
        " | Foto: https://b.example/3.jpg | Nota: En Valencia"
    )


def test_a_report_that_fits_two_people_joins_neither(registry):
    registry.add(
        "a",
        report("father", "Evaristo Tejar", 58, "Macuto", contacto=PHONE),
        report("son", "Evaristo Tejar", 30, "Macuto", contacto=PHONE),
        report("which", "Evaristo Tejar", None, "Macuto", contacto=PHONE),
    )
    assert registry.groups() == [["father"], ["son"], ["which"]]
    assert len(registry.queue()) == 2


def test_near_ages_do_not_chain_far_ones(registry):
    registry.add("a", *(report(f"{age}", FULL, age, "Macuto") for age in range(20, 41, 2)))
    assert max(int(group[-1]) - int(group[0]) for group in registry.groups()) <= 8


@pytest.mark.parametrize(
    ("field", "values"),
    [("sex", ("female", "male")), ("date_of_birth", ("1990-01-02", "1990-03-04"))],
)
def test_a_contradiction_vetoes_and_is_named(registry, field, values):
    registry.add(
        "a", *(report(v, FULL, 36, "Macuto", contacto=PHONE, **{field: v}) for v in values)
    )
    (pair,) = explain_pairs(registry.db, [tuple(map(registry.number, values))])
    assert (len(pair["persons"]), pair["evidence"]["contradiction"]) == (2, field)


def test_unidentified_people_are_never_joined(registry):
    registry.add("a", *(report(n, "No identificado", 30, "Macuto", contacto=PHONE) for n in "12"))
    assert registry.groups() == [["1"], ["2"]]


def test_a_sources_latest_note_gives_its_reports_status(registry):
    registry.add("a", note("n1", "a.example/1", "believed_alive", 5))  # ahead of its report
    registry.add(
        "a", report("a.example/1", FULL), note("n2", "a.example/1", "information_sought", 6)
    )
    assert [p["status"] for p in registry.persons()] == ["found"]
    registry.add("a", note("n3", "a.example/1", "believed_missing", 7))
    assert [p["status"] for p in registry.persons()] == ["missing"]
    registry.add("b", note("n1", "a.example/1", "injured", 1))
    (person,) = registry.persons()
    assert person["status"] == "injured"
    assert [n["status"] for n in person["notes"]] == ["injured", "found", None, "missing"]


def test_a_note_that_was_put_on_the_wrong_report_can_be_moved(registry):
    registry.add("a", report("1", FULL), report("2", "Casimiro Tejar"), note("n", "1", "found", 5))
    registry.store("a", note("n", "2", "found", 6))
    reconcile(registry.db, "never")
    assert [registry.person_with(n)["status"] for n in "12"] == ["missing", "found"]


def test_a_person_may_be_reported_very_many_times(registry):
    registry.add("a", *(report(f"{n}", FULL, 34 + n % 2, "Macuto") for n in range(200)))
    assert [len(group) for group in registry.groups()] == [200]


@pytest.mark.parametrize(("reports_end_with_news", "persons"), [(False, 1), (True, 2)])
def test_a_report_after_news_is_doubted_only_where_others_never_follow_news(
    registry, reports_end_with_news, persons
):
    rng = Random(1)
    reports = []
    for person in strangers(600):
        statuses = rng.choices(["missing", "injured"], (7, 3), k=2)
        statuses[0] = "missing" if reports_end_with_news else statuses[0]
        for at, status in enumerate(statuses):
            name = person["full_name"]
            reports.append(report(f"{name}{at}", name, person["age"], "Macuto", status, at))
    reports.append(report("1", "Casimiro Tejar", 50, "Maracay", "injured"))
    reports.append(report("2", "Casimiro Tejar", None, "Maracay", at=5))
    registry.add("a", *reports)
    assert len({registry.person_with(n)["person_record_id"] for n in "12"}) == persons


def test_a_shared_phone_does_not_choose_between_a_father_and_his_son(registry):
    registry.add(
        "a",
        *(report(f"father{n}", "Evaristo Tejar", 58, "Macuto", contacto=PHONE) for n in "123"),
        report("son", "Evaristo Tejar", 30, "Macuto"),
        report("which", "Evaristo Tejar", None, "Macuto", contacto=PHONE),
    )
    assert registry.groups() == [["father1", "father2", "father3"], ["son"], ["which"]]


def test_a_person_known_by_a_second_given_name_is_proposed(registry):
    registry.add(
        "a", report("1", FULL, 34, "Macuto"), report("2", "Inés Quebrada Montiel", 34, "Macuto")
    )
    assert registry.groups() == [["1", "2"]]


def test_an_older_version_does_not_replace_a_newer(registry):
    old, new = report("1", FULL), report("1", FULL, status="found", at=5)
    registry.add("a", new, old)
    assert not registry.add("a", old).published
    assert registry.person_with("1")["status"] == "found"


def test_one_different_keeps_two_groups_apart(registry):
    registry.add("a", *(report(n, FULL, 34, "Macuto") for n in "123"))
    one, two, three = map(registry.number, "123")
    verdict = review.decide(
        registry.db, review.Verdict("different", [one, three]), "ana"
    ).verdict_id
    assert not [group for group in registry.groups() if {"1", "3"} <= set(group)]
    review.decide(registry.db, review.Verdict("same", [one, two]), "ana")
    assert registry.groups() == [["1", "2"], ["3"]]
    with pytest.raises(CompuertaError, match="both the same person and different"):
        review.decide(registry.db, review.Verdict("same", [two, three]), "ana")
    review.undo(registry.db, verdict, "ana")
    assert registry.groups() == [["1", "2", "3"]]


def test_unsure_sends_a_pair_to_the_end_of_the_queue(registry):
    registry.add(
        "a", *(report(f"{n}{name}", name) for n in "12" for name in ("Al Tejar", "Ed Ruiz"))
    )
    first, second = ((i["one"], i["other"]) for i in registry.queue())
    review.decide(registry.db, review.Verdict("unsure", [*first]), "ana")
    assert [(i["one"], i["other"]) for i in registry.queue()] == [second, first]


def by_source(reports):
    sources = {source for source, _, _ in reports}
    return {name: [r for source, _, r in reports if source == name] for name in sorted(sources)}


def empty(registry):
    tables = set(registry.dump()) - {"state"}
    registry.db.execute(f"TRUNCATE {', '.join(f'localize.{table}' for table in tables)}")
    registry.db.execute("DELETE FROM localize.state; INSERT INTO localize.state DEFAULT VALUES")


def test_sources_give_the_same_persons_in_turn_or_at_once(registry, database_url):
    sources = by_source(list(generate("one-surname", 400, seed=1)))
    for name in reversed(sources):
        registry.add(name, *sources[name])
    in_turn = registry.groups()
    empty(registry)

    def add(name):
        with connect(database_url) as connection:
            Registry(connection).add(name, *sources[name])

    threads = [threading.Thread(target=add, args=[name]) for name in sources]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert registry.groups() == in_turn


@pytest.mark.parametrize("custom", CUSTOMS)
def test_deciding_only_the_neighbourhoods_that_changed_equals_deciding_all(registry, custom):
    reports = [fields for _, _, fields in generate(custom, 600, seed=2)]
    rng = Random(2)
    rng.shuffle(reports)
    registry.add("a", *reports[:900])
    for start in range(900, len(reports), 60):
        rewritten = [
            rng.choice(reports) | {"person_record_id": r["person_record_id"], "source_date": None}
            for r in rng.sample(reports[:900], 10)
        ]
        registry.store("a", *reports[start : start + 60], *rewritten)
        reconcile(registry.db, "never")
    before = registry.dump(without={"state", "match_keys"})
    registry.db.execute("INSERT INTO localize.pending SELECT report_id FROM localize.reports")
    reconcile(registry.db, "never")
    after = registry.dump(without={"state", "match_keys"})
    assert [table for table in before if before[table] != after[table]] == ["persons"]  # its dates


@pytest.mark.parametrize("custom", CUSTOMS)
def test_names_from_elsewhere_without_phones(registry, custom):
    reports = list(generate(custom, 1500, seed=3))
    for name, own in by_source(reports).items():
        registry.store(name, *own)
    reconcile(registry.db)
    truth = {fields["person_record_id"]: number for _, number, fields in reports}
    found = {report: n for n, group in enumerate(registry.groups()) for report in group}
    precision, recall = precision_and_recall(truth, found)
    assert precision >= 0.985
    assert recall >= 0.78


def test_a_preview_leaves_no_statistics_that_would_make_the_import_quadratic(registry):
    with registry.db.transaction(force_rollback=True):
        registry.store("a", *strangers(200))
    registry.db.execute("VACUUM (ANALYZE, TRUNCATE false) localize.reports")
    estimate = "SELECT reltuples FROM pg_class WHERE oid = 'localize.reports'::regclass"
    assert registry.value(estimate) == 0
    registry.db.execute("SET ROLE localize_writer")
    registry.add("a", *strangers(200))
    assert registry.value(estimate) == 200
