"""Random sequences of a steward's actions never orphan or double a swim, and all can be undone."""

import os
import random
from contextlib import suppress
from datetime import date
from functools import partial

import pytest

from compuerta.errors import CompuertaError
from compuerta.results.catalog.athletes.answers import answer_all, undo_answer
from compuerta.results.catalog.athletes.grouping import Answer
from compuerta.results.catalog.athletes.resolve import resolve_athletes
from compuerta.results.catalog.clubs.aliases import Alias
from compuerta.results.catalog.clubs.registry import add_aliases, remove_alias, stored_final_names
from compuerta.results.model.states import Relation
from compuerta.results.store.documents import list_documents
from tests.fictional import CLUBS, fictional_report

SEEDS = int(os.environ.get("STEWARDSHIP_SEEDS", "6"))
STEPS = 25
FAULTS = {
    "a swim of a load that is not active": """
        SELECT FROM (SELECT load_run_id FROM core.result
            UNION SELECT load_run_id FROM core.relay_result) AS swim
        JOIN core.load_run ON id = load_run_id WHERE NOT is_active""",
    "a doubled swim": "SELECT FROM core.result GROUP BY event_id, identity_id HAVING count(*) > 1",
    "a doubled relay": """
        SELECT FROM core.relay_result GROUP BY event_id, name_key, club_key HAVING count(*) > 1""",
    "an athlete without swims": """
        SELECT FROM core.athlete WHERE id NOT IN (SELECT athlete_id FROM core.entry)""",
    "a swim under the wrong athlete": """
        SELECT FROM core.entry JOIN core.identity ON id = identity_id
        WHERE entry.athlete_id IS DISTINCT FROM identity.athlete_id""",
    "a swim under the wrong club": """
        SELECT FROM core.result JOIN core.identity ON identity.id = identity_id
        WHERE club_id IS DISTINCT FROM core.club_id_of(club_key) OR club_id IS NULL""",
    "a club without swims": """
        SELECT FROM core.club WHERE id NOT IN (
            SELECT club_id FROM core.result UNION SELECT club_id FROM core.relay_result)""",
    "an event without swims": """
        SELECT FROM core.event WHERE id NOT IN (SELECT event_id FROM core.entry)""",
    "a competition without events": """
        SELECT FROM core.competition WHERE id NOT IN (SELECT competition_id FROM core.event)""",
    "a state that the loads contradict": """
        SELECT FROM core.source_document WHERE (state = 'loaded')
            <> (id IN (SELECT source_document_id FROM core.load_run WHERE is_active))""",
}


def random_report(luck):
    """One of three meets, with some of its races, and some people and clubs spelled otherwise."""
    month = luck.randint(1, 3)
    report = fictional_report(
        f"Fecha {month}", date(2026, month, 1), seed=luck.random(), races=luck.randint(1, 3)
    )
    respelled = {
        name: luck.choice([name.upper(), name + " Luz", name.replace(",", " Urdalón,")])
        for name in luck.sample(sorted({swim.name for swim in report.individual_swims()}), 3)
    }
    ageless = luck.choice(report.legs()).name
    for person in [*report.swims, *report.legs()]:
        if person.name == ageless:
            person.age = person.birth_year = None
        person.name = respelled.get(person.name, person.name)
    club = luck.choice(CLUBS)
    for swim in report.swims:
        swim.club = club[:9] if swim.club == club else swim.club
    return report


def load(steward, luck):
    return load_again(steward, luck, steward.hand_in(random_report(luck)))


def load_again(steward, luck, document=None):
    document = document or luck.choice(list_documents(steward.db)[1:] or [None])
    if document and document.state != "loaded":
        loaded = steward.load(document, relation=luck.choice([Relation.REPLACE, Relation.ADD]))
        assert loaded.state == "loaded"
        return partial(steward.undo, loaded)
    return None


def answer(steward, luck, verdict):
    alike = steward.rows(
        "SELECT a.id, b.id FROM core.identity AS a JOIN core.identity AS b USING (sound_key) "
        "WHERE a.id < b.id AND (%s OR a.athlete_id = b.athlete_id) ORDER BY 1, 2",
        verdict == Answer.SAME,
    )
    if alike:
        with suppress(CompuertaError):  # they were in one race, or are known to differ
            (answer_id,) = answer_all(steward.db, [(*luck.choice(alike), verdict)], "steward")
            return partial(undo_answer, steward.db, answer_id, "steward")
    return None


def merge_clubs(steward, luck):
    club = luck.choice(CLUBS)
    if club not in stored_final_names(steward.db).values():
        add_aliases(steward.db, [Alias(club[:9], club)], "steward")
        return partial(remove_alias, steward.db, club[:9], "steward")
    return None


merge, split = partial(answer, verdict=Answer.SAME), partial(answer, verdict=Answer.DIFFERENT)


def assert_sound(steward):
    assert [fault for fault, query in FAULTS.items() if steward.rows(query)] == []
    # Settling only what a step touched must come to the same as settling everyone.
    before = steward.content()
    with steward.db.transaction():
        resolve_athletes(
            steward.db, [id_ for (id_,) in steward.rows("SELECT id FROM core.identity")]
        )
    assert steward.content() == before


@pytest.mark.parametrize("seed", range(SEEDS))
def test_any_sequence_stays_sound_and_undoing_it_restores_the_start(steward, seed):
    luck = random.Random(seed)
    steward.publish(fictional_report("Fecha 1", date(2026, 1, 1)))
    start = steward.content()
    undos = [load(steward, luck)]
    for _ in range(STEPS):
        step = luck.choice([load, load, load_again, merge, merge, split, merge_clubs, None])
        if step and (undo := step(steward, luck)):
            undos.append(undo)
        elif not step and undos:
            undos.pop(luck.randrange(len(undos)))()
        assert_sound(steward)
    luck.shuffle(undos)
    for undo in undos:
        undo()
        assert_sound(steward)
    assert steward.content() == start
