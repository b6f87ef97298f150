"""An old database is adopted while a fault strikes, and then the command is run again."""

import io

from compuerta.platform.database import connect
from compuerta.platform.s3_store import S3Store
from compuerta.results.drivers.adoption.copying import copy_database
from compuerta.results.drivers.adoption.running import adopt
from compuerta.results.drivers.adoption.snapshot import Snapshot
from tests.adoption.old_database import old_database, years_of_meets
from tests.faults.faults import AT_A_STEP
from tests.faults.recovering import reconnect

_SWIMS = """
SELECT competition_id,
    array_agg((result.id, athlete_id, club_id, result_time_ms)::text ORDER BY result.id)
FROM core.result JOIN core.event ON event.id = event_id GROUP BY 1
"""
_NAMES = [
    "SELECT id, name FROM core.competition ORDER BY 1",
    "SELECT id, name FROM core.club ORDER BY 1",
    "SELECT id, full_name FROM core.athlete ORDER BY 1",
]


class Adoption:
    pipeline, kinds = "results", AT_A_STEP

    def __init__(self, cluster):
        with old_database(cluster, "old") as old:
            for report in years_of_meets(meets=3, swimmers=8, athletes=100, races=1):
                old.meet(report)
            old.add("competition", name="Gala del Norte")
            old.write()
            self.swims = dict(old.db.execute(_SWIMS).fetchall())
            self.names = [old.db.execute(query).fetchall() for query in _NAMES]
            copy_database(old.url, copy := io.BytesIO())
        self.copy = copy

    def adopt(self, stack, db):
        return adopt(db, S3Store(stack.outputs["Bucket"]), Snapshot(self.copy), "steward")

    def attempt(self, stack, url, acknowledge):
        with connect(url) as db:
            if self.adopt(stack, db).is_whole:
                acknowledge(0)

    def recover(self, stack, url, acknowledged):
        with reconnect(url) as db:
            stored = dict(db.execute(_SWIMS).fetchall())
            assert all(swims == self.swims[meet] for meet, swims in stored.items())
            assert stored == self.swims or not acknowledged
            assert self.adopt(stack, db).is_whole
            assert dict(db.execute(_SWIMS).fetchall()) == self.swims
            assert [db.execute(query).fetchall() for query in _NAMES] == self.names
            states = db.execute("SELECT state FROM core.source_document").fetchall()
            assert states == [("loaded",)] * len(self.swims)
