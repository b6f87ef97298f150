"""The contract's deterministic ids."""

from functools import lru_cache
from hashlib import sha256

from doublemetaphone import doublemetaphone

from compuerta.names.folding import without_accents
from compuerta.persons.places import locate, place_name

_plain = lru_cache(maxsize=16_384)(without_accents)  # words repeat, and whole names do not


def person_id(full_name: str, location: str | None) -> str:
    phonetic_hash, _ = doublemetaphone(" ".join(map(_plain, full_name.strip().lower().split(" "))))
    return _digest(f"{phonetic_hash}|{place_name(locate(location or ''))}")[:16]


def collision_suffix(source_id: str, external_id: str) -> str:
    return "-" + _digest(f"{source_id}|{external_id}")[:8]


def note_id(person_record_id: str, source_id: str, external_id: str) -> str:
    return _digest(f"{person_record_id}|{source_id}|{external_id}")[:16]


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()
