"""Whether two records may be about one person, for decisions that come before matching."""

import re
from hashlib import sha256

from compuerta.names.folding import fold
from compuerta.names.parts import Likeness, compare_parts, name_parts
from compuerta.names.phonetics import sound
from compuerta.persons.records import Record

_NO_NAME = re.compile(r"\b(desconocid[oa]|(no|sin|por) identifica\w+|sin nombre|unknown)\b|^n ?n\b")


def is_named(record: Record) -> bool:
    return bool(record.full_name) and not _NO_NAME.search(fold(record.full_name or ""))


def name_digest(record: Record) -> str | None:
    """Equal whatever the order and the spelling of the words."""
    words = sorted(map(sound, name_parts(record.full_name or "")))
    return digest(" ".join(words)) if words else None


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:12]


def ages_contradict(one: Record, other: Record) -> bool:
    if one.age_low is None or other.age_low is None:
        return False
    older = max(one.age_low, other.age_low)
    gap = older - min(one.age_high or 0, other.age_high or 0)
    return gap > min(2 + older / 8, 10)


def contradict(one: Record, other: Record) -> bool:
    pairs = ((one.sex, other.sex), (one.identity_number, other.identity_number))
    return ages_contradict(one, other) or any(a and b and a != b for a, b in pairs)


def may_be_one(one: Record, other: Record) -> bool:
    """One name is within the other, give or take a slip, and nothing else says otherwise."""
    if contradict(one, other):
        return False
    if is_named(one) and is_named(other):
        agreeing, differing = _compare_names(one, other)
        return not differing and agreeing >= min(2, max(map(_length, (one, other))))
    return not (is_named(one) or is_named(other)) and lasting(one)[2:] == lasting(other)[2:]


def may_correct(earlier: Record, later: Record) -> bool:
    """As `may_be_one`, but allowing for the mistakes that a source mends under a lasting id."""
    if not (is_named(earlier) and is_named(later)):
        return not contradict(earlier, later)
    agreeing, differing = _compare_names(earlier, later)
    if not differing:
        return True
    if earlier.identity_number and earlier.identity_number == later.identity_number:
        return agreeing >= 2 and not ages_contradict(earlier, later)
    first_words = (name_parts(record.full_name or "")[0] for record in (earlier, later))
    same_age = earlier.age_low is not None and earlier.age_low == later.age_low
    return (
        differing == 1
        and agreeing >= 2
        and same_age
        and compare_parts(*first_words) > Likeness.INITIAL
    )


def share_a_fact(one: Record, other: Record) -> bool:
    """An age, a phone or a place, with nothing against."""
    facts = ((r.age_low, r.contact, r.last_known_location) for r in (one, other))
    agree = any(a is not None and a == b for a, b in zip(*facts, strict=True))
    return agree and not contradict(one, other)


def lasting(record: Record) -> tuple[object, ...]:
    """What stays the same in a row when only its news changes."""
    texts = (record.full_name, record.last_known_location, record.description)
    name, place, description = (fold(text or "") for text in texts)
    return name, record.age_low, place, description, record.contact, record.identity_number


def _compare_names(one: Record, other: Record) -> tuple[int, int]:
    """How many words of the shorter name the longer one has, and how many it lacks."""
    short, long = sorted((name_parts(r.full_name or "") for r in (one, other)), key=len)
    lacking = 0
    for word in short:
        likeness, closest = max((compare_parts(word, candidate), candidate) for candidate in long)
        if likeness:
            long.remove(closest)
        else:
            lacking += 1
    return len(short) - lacking, lacking


def _length(record: Record) -> int:
    return len(name_parts(record.full_name or ""))
