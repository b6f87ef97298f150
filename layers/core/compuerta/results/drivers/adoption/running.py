"""One run of `adopt`. Each meet is one transaction, so a run that is cut short can be repeated."""

import hashlib
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

import psycopg

from compuerta.errors import CompuertaError
from compuerta.messages import message
from compuerta.names.folding import fold
from compuerta.platform.database import Connection
from compuerta.platform.store import ObjectStore
from compuerta.results.catalog.athletes import adopted as athletes
from compuerta.results.catalog.clubs import adopted as clubs
from compuerta.results.catalog.results.rebuild import LostSwimsError
from compuerta.results.drivers.adoption.ledger import Kind, Ledger
from compuerta.results.drivers.adoption.loading import Step, step_for, store_meet, would_be_waived
from compuerta.results.drivers.adoption.meets import OldMeet, meet_of
from compuerta.results.drivers.adoption.papers import Papers
from compuerta.results.drivers.adoption.register import Register, register_of
from compuerta.results.drivers.adoption.snapshot import Snapshot
from compuerta.results.drivers.adoption.tables import (
    TABLES,
    OldAthlete,
    OldClub,
    OldCompetition,
    OldDocument,
    OldLoad,
    OldRow,
)
from compuerta.results.store import audit
from compuerta.results.store.adoptions import (
    adopted_meets,
    are_ids_free,
    count_rows,
    reserve_ids,
    skip_reserved_ids,
)
from compuerta.results.store.keys import adopted_key
from compuerta.results.store.loads import lock_core
from compuerta.results.store.scopes import configured_profiles

# The tables whose ids are kept, each with the one of ours that gives those ids out.
_KEPT_IDS = {
    "competition": "competition", "club": "club", "athlete": "identity", "result": "result",
    "relay_result": "relay_result",
}  # fmt: skip
_WITHOUT_A_PLACE = ("lane", "heat_number")

Progress = Callable[[int, int, str, str], None]  # how many are done, of how many, the step, a name


class Count(NamedTuple):
    table: str
    there: int
    taken: int
    not_taken: int
    here: int


@dataclass
class Adoption:
    ledger: Ledger = field(default_factory=Ledger)
    steps: Counter[Step] = field(default_factory=Counter)
    counts: list[Count] = field(default_factory=list)
    kept_as: str | None = None  # the key of the copy of the old database, in the bucket

    @property
    def is_whole(self) -> bool:
        return all(note.kind != Kind.NOT_TAKEN for note in self.ledger.notes)


def adopt(
    db: Connection,
    store: ObjectStore,
    snapshot: Snapshot,
    by: str,
    *,
    dry_run: bool = False,
    progress: Progress = lambda *_: None,
) -> Adoption:
    return _Run(db, store, snapshot, by, dry_run).run(progress)


@dataclass
class _Run:
    db: Connection
    store: ObjectStore
    snapshot: Snapshot
    by: str
    dry_run: bool
    done: Adoption = field(default_factory=Adoption)
    spellings: set[athletes.Claim] = field(default_factory=set)
    placeless: Counter[str] = field(default_factory=Counter)

    def run(self, progress: Progress) -> Adoption:
        ledger, rows = self.done.ledger, self.snapshot.rows
        meets = rows(OldCompetition, ledger)
        meets.sort(key=lambda old: old.start_date or date.min)
        if not self.dry_run:
            self._reserve_ids(meets)
        with self.db.transaction():
            lock_core(self.db)
            self._require_room(meets)
            holders = {fold(club.name): id_ for id_, club in clubs.adopted_clubs(self.db).items()}
            register = register_of(rows(OldClub, ledger), rows(OldAthlete, ledger), holders, ledger)
            if not self.dry_run:
                self._begin(register)
        papers = Papers(rows(OldDocument, ledger), rows(OldLoad, ledger), ledger)
        for number, old in enumerate(meets, start=1):
            step = self._take(old, register, papers)
            self.done.steps[step] += 1
            progress(number, len(meets), step, old.name)
        papers.leave_unused(ledger)
        self._leave_orphans()
        self._note_what_is_gone(meets, register)
        self._note_columns()
        self.done.counts = self._counts()
        return self.done

    def _require_room(self, meets: list[OldCompetition]) -> None:
        adopted = adopted_meets(self.db)
        known = [(old, adopted[old.id]) for old in meets if old.id in adopted]
        same = sum(
            old.name == was.name or bool(old.start_date and old.start_date == was.start_date)
            for old, was in known
        )
        if 2 * same < len(adopted):
            raise CompuertaError(message("adoption.another_database"))
        for table, ours in _KEPT_IDS.items():
            index = self.snapshot.tables.get(table)
            first, last = (index["first_id"], index["last_id"]) if index else (None, None)
            if (
                first is not None
                and last is not None
                and not are_ids_free(self.db, ours, first, last)
            ):
                raise CompuertaError(message("adoption.ids_in_use", table=table))

    def _reserve_ids(self, meets: list[OldCompetition]) -> None:
        with self.db.transaction():
            lock_core(self.db)
            self._require_room(meets)
            for table, ours in _KEPT_IDS.items():
                index = self.snapshot.tables.get(table)
                reserve_ids(self.db, ours, (index["last_id"] or 0) if index else 0)

    def _begin(self, register: Register) -> None:
        content = self.snapshot.content()
        self.done.kept_as = adopted_key(hashlib.sha256(content).hexdigest())
        self.store.put(self.done.kept_as, content, "application/zip")
        for ours in _KEPT_IDS.values():
            skip_reserved_ids(self.db, ours)
        clubs.save_adopted_clubs(self.db, register.clubs.values(), self.by)
        athletes.save_adopted_athletes(self.db, register.athletes.values())

    def _take(self, old: OldCompetition, register: Register, papers: Papers) -> Step:
        said = Ledger()
        rows = self.snapshot.rows_of_meet(old.id, said)
        meet = meet_of(old, rows, register, papers, configured_profiles(self.store), said)
        try:
            with self.db.transaction():
                lock_core(self.db)
                if (step := step_for(self.db, meet)) != Step.UNCHANGED:
                    self._store(old, meet, said)
        except (CompuertaError, LostSwimsError, psycopg.IntegrityError, psycopg.DataError) as error:
            why = error.message if isinstance(error, CompuertaError) else str(error).strip()
            swims = len(rows.results) + len(rows.relays)
            self.done.ledger.add_refused(
                said, old, message("adopted.refused", why=why, count=swims)
            )
            return Step.NOT_TAKEN
        self.done.ledger.add(said)
        if meet.swims:
            self.spellings |= meet.swims.printed
            for column in _WITHOUT_A_PLACE:
                self.placeless[column] += sum(bool(getattr(row, column)) for row in meet.swims.rows)
        return step

    def _store(self, old: OldCompetition, meet: OldMeet, said: Ledger) -> None:
        if self.dry_run:
            waived = would_be_waived(self.db, self.store, meet)
        else:
            waived = store_meet(self.db, self.store, meet, self.by)
        for finding in waived:
            about = message("adopted.waived", key=finding.issue_key, count=finding.count)
            said.note(old, about, Kind.REMARK)

    def _leave_orphans(self) -> None:
        ledger = self.done.ledger
        events, results, relays, members = self.snapshot.rows_of_meet(None, ledger)
        orphans: dict[str, Sequence[OldRow]] = {
            "competition": events, "event": [*results, *relays], "relay_result": members,
        }  # fmt: skip
        for parent, rows in orphans.items():
            for row in rows:
                ledger.leave(row, message("adopted.no_parent", parent=parent))

    def _note_what_is_gone(self, meets: list[OldCompetition], register: Register) -> None:
        db, ledger = self.db, self.done.ledger
        with db.transaction():
            lock_core(db)
            gone = {
                "competition": adopted_meets(db).keys() - {old.id for old in meets},
                "club": clubs.adopted_clubs(db).keys() - register.clubs.keys(),
                "athlete": athletes.adopted_athlete_ids(db) - register.athletes.keys(),
            }
            if not self.dry_run:
                athletes.release_athletes(db, gone["athlete"])
                athletes.claim_spellings(db, self.spellings)
                if set(self.done.steps) - {Step.UNCHANGED}:
                    steps = {step.name.lower(): n for step, n in self.done.steps.items()}
                    audit.record(db, self.by, "adopted", copy=self.done.kept_as, **steps)
        for table, ids in gone.items():
            for id_ in sorted(ids):
                ledger.remark(table, message(f"adopted.{table}_is_gone"), id_)
        for id_, other in clubs.clubs_under_other_ids(db).items():
            ledger.remark("club", message("adopted.club_is_another", other=other), id_)

    def _note_columns(self) -> None:
        ledger = self.done.ledger
        for column, count in (+self.placeless).items():
            ledger.remark("result", message("adopted.placeless", column=column, count=count))
        for kind, table in TABLES.items():
            if table not in self.snapshot.tables:
                ledger.remark(table, message("adopted.no_table"))
                continue
            columns = self.snapshot.tables[table]["columns"]
            for code, names in (
                ("adopted.columns_missing", [c for c in kind._fields if c not in columns]),
                ("adopted.columns_unread", [c for c in columns if c not in kind._fields]),
            ):
                if names:
                    ledger.remark(table, message(code, columns=", ".join(names)))

    def _counts(self) -> list[Count]:
        ledger = self.done.ledger
        counts = [
            Count(
                table,
                index["rows"],
                ledger.taken[table],
                ledger.left[table],
                count_rows(self.db, table),
            )
            for table, index in self.snapshot.tables.items()
            if table != TABLES[OldLoad]  # it only says which documents are whose
        ]
        if lost := [count for count in counts if count.there != count.taken + count.not_taken]:
            raise LostSwimsError(f"rows are unaccounted for: {lost}")
        return counts
