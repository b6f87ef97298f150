"""Gates on what OCR read. Its mistakes look like sound values, so a person sees each doubt."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby

from compuerta.messages import Message, message
from compuerta.names.folding import fold
from compuerta.results.gates.subject import Flags, Subject
from compuerta.results.model.doubts import doubtable_values
from compuerta.results.model.evidence import Doubt
from compuerta.results.model.report import Athlete, Event, Leg, Swim

_LONG_NAME = 12  # letters, from which two wrong ones still leave it recognisable
_MOST_SHOWN = 3


def read_by_ocr(subject: Subject) -> Flags:
    if pages := subject.report.evidence.scanned_pages:
        yield None, message("scan.pages", numbers=_as_ranges(sorted(pages)))


def doubtful_time(subject: Subject) -> Flags:
    return _doubts(subject, "time", "seed")


def doubtful_number(subject: Subject) -> Flags:
    return _doubts(subject, "age", "birth_year", "place", "points", "performance_points")


def doubtful_name(subject: Subject) -> Flags:
    return _doubts(subject, "name", "club")


def doubtful_heading(subject: Subject) -> Flags:
    return _doubts(subject, "heading")


def doubtful_splits(subject: Subject) -> Flags:
    for row, doubts in _rows_in_doubt(subject, ("splits",)):
        if isinstance(row, Swim) and not row.beside_final:
            yield row, ", ".join(doubt.read for doubt in doubts)


def time_without_place(subject: Subject) -> Flags:
    """What OCR lost may be its place, or the `DQ` or `X` that it had instead."""
    scanned = subject.report.evidence.scanned_pages
    for swims in subject.report.swims_by_event().values() if scanned else ():
        if any(swim.place for swim in swims):
            for swim in swims:
                is_explained = swim.place or swim.exhibition or swim.beside_final
                if swim.time_ms and not is_explained and swim.spot.page in scanned:
                    yield swim, swim.time_text


def name_close_to_another(subject: Subject) -> Flags:
    """A new name that is a letter or two from a known one, or from another in the document."""
    scanned = set(subject.report.evidence.scanned_pages)
    if not scanned:
        return
    from rapidfuzz import process  # a PDF of text starts sooner
    from rapidfuzz.distance import Levenshtein

    people = [p for p in subject.people() if isinstance(p, Swim | Leg)]
    in_text = [p for p in people if p.spot.page not in scanned]
    trusted = {fold(person.name) for person in (*subject.known_athletes, *in_text)}
    printed = Counter(fold(person.name) for person in people)
    by_name: dict[str, list[Athlete | Swim | Leg]] = defaultdict(list)
    for other in (*subject.known_athletes, *people):
        by_name[fold(other.name)].append(other)
    names = list(by_name)
    for person in people:
        if (name := fold(person.name)) in trusted:
            continue
        most = 2 if len(name) >= _LONG_NAME else 1
        near = process.extract(name, names, scorer=Levenshtein.distance, score_cutoff=most)
        close = dict.fromkeys(
            _described(other)
            for found, distance, _ in near
            if distance and (found in trusted or printed[found] >= printed[name])
            for other in by_name[found]
            if _could_be(person, other)
        )
        if close:
            yield person, message("scan.close_to", names="; ".join(list(close)[:_MOST_SHOWN]))


def _could_be(person: Swim | Leg, other: Athlete | Swim | Leg) -> bool:
    if person.gender and other.gender and person.gender != other.gender:
        return False
    years = person.birth_year, other.birth_year
    return not (years[0] and years[1] and abs(years[0] - years[1]) > 1)


def _described(person: Athlete | Swim | Leg) -> str:
    about = ", ".join(
        str(part) for part in (getattr(person, "club", ""), person.birth_year) if part
    )
    return f"{person.name} ({about})" if about else person.name


def _doubts(subject: Subject, *fields: str) -> Flags:
    for row, doubts in _rows_in_doubt(subject, fields):
        values = doubtable_values(row)
        if standing := [doubt for doubt in doubts if values.get(doubt.field) == doubt.value]:
            yield row, _in_words(standing)


def _rows_in_doubt(
    subject: Subject, fields: tuple[str, ...]
) -> Iterator[tuple[Swim | Leg | Event, list[Doubt]]]:
    report = subject.report
    by_line: dict[object, list[Doubt]] = defaultdict(list)
    for doubt in report.evidence.doubts:
        if doubt.field in fields:
            by_line[doubt.page, doubt.line].append(doubt)
    rows: list[Swim | Leg | Event] = (
        [*report.events.values(), *report.swims, *report.legs()] if by_line else []
    )
    return ((row, by_line[row.spot[:2]]) for row in rows if row.spot[:2] in by_line)


def _in_words(doubts: list[Doubt]) -> Message:
    """A row is waived whole, so all of its doubts are told at once."""
    doubt, *rest = dict.fromkeys((doubt.read, doubt.other) for doubt in doubts)
    if rest:
        return message("scan.several_unclear", words=", ".join(read for read, _ in (doubt, *rest)))
    return message("scan.or_else" if doubt[1] else "scan.unclear", read=doubt[0], other=doubt[1])


def _as_ranges(numbers: list[int]) -> str:
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda at: at[1] - at[0])]
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)
