"""A person's status, from all that was said of them. Pure.

A word is a report or a note that gives a status. A source's later word replaces its earlier one,
and between sources the contract's priority holds. Only a death must also be beyond doubt.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from compuerta.persons.records import ALIVE, STATUSES, Record
from compuerta.persons.registry.loading import Stored

# Why a word does not give the status. The first three await a reviewer.
DISPUTED, UNCONFIRMED, UNDATED = "disputed", "unconfirmed", "undated"
CORRECTED, OVERRULED = "corrected", "overruled"


@dataclass(slots=True)
class Report:
    stored: Stored
    notes: Sequence[Stored]
    rank: int

    def says(self, status: str) -> bool:
        if self.stored.record.status == status:
            return True
        return bool(self.notes) and any(note.record.status == status for note in self.notes)


class Word(NamedTuple):
    status: str
    stored: Stored
    report: Stored  # itself, or the report that it is a note on

    @property
    def number(self) -> int:
        return self.stored.report_id


class Ruling(NamedTuple):
    """A reviewer upheld one word against others. It lapses for a word whose status changes."""

    word: int
    status: str
    overruled: Mapping[int, str]
    reports: frozenset[int]  # those that the person had


class Question(NamedTuple):
    reason: str
    one: Stored
    other: Stored


class Standing(NamedTuple):
    status: str
    given_by: Stored
    set_aside: Mapping[int, str]  # why each word that says otherwise does not count
    questions: Sequence[Question]


def words_of(reports: Iterable[Report]) -> list[Word]:
    found = {
        stored.report_id: Word(stored.record.status, stored, report.stored)
        for report in reports
        for stored in (report.stored, *report.notes)
        if stored.record.status
    }
    return sorted(found.values(), key=_arrival)


def standing_of(circles: Sequence[Sequence[Report]], rulings: Sequence[Ruling]) -> Standing:
    """Within a circle every link is near-certain or confirmed. `rulings` begin with the latest."""
    first = circles[0][0]
    if len(circles) == 1 == len(circles[0]) and not first.notes:
        return Standing(first.stored.record.status or "unknown", first.stored, {}, ())
    words = words_of(report for circle in circles for report in circle)
    set_aside, upheld = _apply(rulings, words) if rulings else ({}, [])
    words = [word for word in words if word.number not in set_aside] if set_aside else words
    current = _latest_of_each_source(words)
    questions: list[Question] = []
    if deaths := [word for word in current if word.status == "deceased"]:
        doubt, questions = _doubts(deaths, current, words, circles, upheld)
        if doubt:  # then it replaces nothing
            dead = [word for word in words if word.status == "deceased"]
            set_aside |= {word.number: doubt for word in dead} | _corrected(dead, current)
            words = [word for word in words if word.status != "deceased"]
            current = _latest_of_each_source(words)
    set_aside |= _corrected(words, current)
    if not current:
        return Standing("unknown", first.stored, set_aside, questions)
    best = max(current, key=_priority)
    for word in current:
        later, earlier = word.stored, best.stored
        same_source = later.source_id == earlier.source_id
        if same_source and word.status == "missing" and later.received_at > earlier.received_at:
            set_aside[word.number] = UNDATED
            questions = questions or [Question("taken_back", best.report, word.report)]
    return Standing(best.status, best.stored, set_aside, questions)


def takes_back_undated(later: Record, earlier: Record) -> bool:
    """Whether it withdraws news of life with no date to show that it is not an old list."""
    worse = ("missing", "unknown", None, "deceased" if earlier.status == "found" else None)
    if earlier.status not in ALIVE or later.status not in worse:
        return False
    if later.source_date is None:
        return True
    same_day = earlier.source_date is not None and not earlier.is_before(later)
    return same_day and (later.date_only or earlier.date_only)


def _apply(rulings: Sequence[Ruling], words: Sequence[Word]) -> tuple[dict[int, str], list[Ruling]]:
    said = {word.number: word.status for word in words}
    overruled: dict[int, str] = {}
    upheld: list[Ruling] = []
    for ruling in rulings:
        if said.get(ruling.word) == ruling.status and ruling.word not in overruled:
            upheld.append(ruling)
            for number, status in ruling.overruled.items():
                if said.get(number) == status and all(number != r.word for r in upheld):
                    overruled[number] = OVERRULED
    return overruled, upheld


def _latest_of_each_source(words: Sequence[Word]) -> list[Word]:
    """Words that cannot be put in order both stay."""
    if len({word.stored.source_id for word in words}) == len(words):
        return list(words)
    by_source: dict[str, list[Word]] = defaultdict(list)
    for word in words:
        own = by_source[word.stored.source_id]
        if not any(
            word.stored.record.is_before(kept.stored.record) and _outweighs(kept, word)
            for kept in own
        ):
            own[:] = [kept for kept in own if not _replaces(word, kept)]
            own.append(word)
    return [word for own in by_source.values() for word in own]


def _corrected(words: Sequence[Word], current: Sequence[Word]) -> dict[int, str]:
    """News that its source no longer gives."""
    if words == current:
        return {}
    given = {(word.stored.source_id, word.status) for word in current}
    return {
        word.number: CORRECTED
        for word in words
        if word.status in (*ALIVE, "deceased") and (word.stored.source_id, word.status) not in given
    }


def _replaces(later: Word, earlier: Word) -> bool:
    new, old = later.stored, earlier.stored
    if later.status == earlier.status:
        return True
    if not _outweighs(later, earlier) or takes_back_undated(new.record, old.record):
        return False
    return old.record.is_before(new.record) or old.received_at < new.received_at


def _outweighs(later: Word, earlier: Word) -> bool:
    """Not to know is no news, but it does withdraw a death."""
    return later.status != "unknown" or earlier.status in ("unknown", "deceased")


def _doubts(
    deaths: Sequence[Word],
    current: Sequence[Word],
    words: Sequence[Word],
    circles: Sequence[Sequence[Report]],
    upheld: Sequence[Ruling],
) -> tuple[str | None, list[Question]]:
    """Why the death cannot be shown, if it cannot, and what to ask a reviewer."""
    confirmed = [ruling for ruling in upheld if ruling.status == "deceased"]
    # Anybody can leave a note on another site's report, so that alone kills nobody.
    credible = [
        word
        for word in words
        if word.status == "deceased"
        and (
            word.stored.source_id == word.report.source_id
            or any(word.number == r.word for r in confirmed)
        )
    ]
    sources = {word.stored.source_id for word in credible}
    counted = [word for word in deaths if word.stored.source_id in sources]
    death = max(counted or deaths, key=_time)
    for news in sorted((w for w in current if w.status in ALIVE), key=_time, reverse=True):
        if not any(_follows(word, news) for word in counted or deaths):
            return DISPUTED, [Question("disputed_death", death.report, news.report)]
    if not counted:
        return UNCONFIRMED, [Question("reported_death", death.report, death.report)]
    reached = {word.report.report_id for word in credible}.union(*(r.reports for r in confirmed))
    questions = [
        Question("unconfirmed_death", death.report, circle[0].stored)
        for circle in circles
        if all(report.stored.report_id not in reached for report in circle)
    ]
    return UNCONFIRMED if questions else None, questions


def _follows(death: Word, news: Word) -> bool:
    """Whether the death is known to have come after the news of life."""
    dead, alive = death.stored, news.stored
    if dead.record.source_date is None:  # the injured may die; an old list may name the found
        return news.status == "injured" and alive.dated < dead.received_at
    if alive.record.source_date is None:
        return Record("", source_date=alive.received_at).is_before(dead.record)
    return alive.record.is_before(dead.record)


def _arrival(word: Word) -> tuple[datetime, datetime, int]:
    return word.stored.received_at, word.stored.dated, word.stored.report_id


def _priority(word: Word) -> tuple[int, datetime, int]:
    return STATUSES.index(word.status), word.stored.dated, word.stored.report_id


def _time(word: Word) -> tuple[datetime, int]:
    return word.stored.dated, word.number
