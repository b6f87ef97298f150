"""The steps of docs/persons-walk-through.md, on its files."""

from pathlib import Path

from compuerta.persons.registry import releasing, review
from compuerta.persons.registry.search import search

EXAMPLES = Path(__file__).parents[2] / "examples/persons"


def test_three_lists_become_seven_persons(registry):
    for name in ("plataforma.json", "refugio.csv", "hospital.csv"):
        registry.upload(name.partition(".")[0], (EXAMPLES / name).read_bytes())
    first = registry.queue()[0]
    assert first["reason"] == "possible_survival"
    review.decide(registry.db, review.Verdict("same", [first["one"], first["other"]]), "ana")
    assert registry.reasons() == ["disputed_death", "unread_status", "doubt"]

    dead = registry.value("SELECT report_id FROM localize.reports WHERE status = 'deceased'")
    review.decide(registry.db, review.Verdict("apart", [dead]), "ana")
    releasing.answer(registry.db, registry.queue()[0]["held_id"], "injured", "ana")
    assert len(registry.persons()) == 7
    found = search(registry.db, "zenobio valladar")
    assert [person["status"] for person in found] == ["found", "deceased"]
    assert not any(
        b"5550101" in text or b"555.010" in text for text in registry.documents().values()
    )
