"""What happens to missing-person reports while a fault strikes, and what must hold afterwards."""

import json

from lxml import etree

from compuerta.persons.feeds.sources import SOURCES_KEY
from compuerta.platform.database import scalar
from compuerta.platform.store import FolderStore
from tests.faults.faults import KINDS
from tests.faults.recovering import executions, reconnect
from tests.persons.registry import strangers


class Persons:
    """Two feeds, which share five people, are read by one cycle after another."""

    pipeline, kinds = "persons", KINDS

    def __init__(self, feeds):
        feeds.add("a", strangers(12))
        feeds.add("b", strangers(5) + strangers(4, "b"), xml=True)
        self.sources = feeds.sources_yml()

    def cycle(self, stack):
        FolderStore.at_home("persons").put(SOURCES_KEY, self.sources)
        (schedule,) = stack.schedules()
        for execution in stack.fire(schedule):
            stack.follow(execution)

    def attempt(self, stack, url, acknowledge):
        self.cycle(stack)

    def recover(self, stack, url, acknowledged):
        bucket = FolderStore.at_home("persons")
        for execution in executions(stack.outputs["StateMachine"]):
            stack.follow(execution)
        for key in bucket.list_keys("pfif/"):  # no reader ever sees half a file
            (json.loads if key.endswith(".json") else etree.fromstring)(bucket.get(key))
        with reconnect(url) as db:
            db.execute("UPDATE localize.runs SET leased_until = NULL")  # twenty minutes pass
            self.cycle(stack)
            assert scalar(db, "SELECT count(*) FROM localize.source_records") == 21
        exported = json.loads(bucket.get("pfif/export.json"))
        assert sorted(len(person["source_records"]) for person in exported) == [1] * 11 + [2] * 5
        assert len(etree.fromstring(bucket.get("pfif/export.xml")).findall("{*}person")) == 16
