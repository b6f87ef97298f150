"""Every gate, in the order that they run. A gate's function names its `issue_key`.

Its words are `finding.<issue_key>` and `advice.<issue_key>` in `messages/findings.toml`.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from compuerta.results.gates import completeness, names, plausibility, proofs, schema, second_reader
from compuerta.results.gates.subject import Flags, Subject


class Force(Enum):
    GUARDS = auto()  # blocks, and cannot be waived
    BLOCKS = auto()
    PROVES = auto()  # blocks our own reading of a PDF; warns on a folder that others curated
    WARNS = auto()


class Gate(NamedTuple):
    force: Force
    flags: Callable[[Subject], Flags]
    edits: str = ""  # the fields that most likely mend it, which the desk offers beside it


GUARDS, BLOCKS, PROVES, WARNS = Force

_TABLE = [
    Gate(GUARDS, completeness.competition_name_missing),
    Gate(GUARDS, completeness.missing_pdf_sha256),
    Gate(GUARDS, completeness.no_events),
    Gate(GUARDS, completeness.no_results),
    Gate(BLOCKS, completeness.several_meets),
    Gate(BLOCKS, completeness.too_many_unread_lines),
    Gate(BLOCKS, completeness.unread_relay_header),
    Gate(GUARDS, schema.value_outside_canon, "gender status stroke course round legs"),
    Gate(GUARDS, schema.value_out_of_range, "age birth_year place points time seed distance"),
    Gate(GUARDS, schema.name_too_long, "name club"),
    Gate(GUARDS, schema.result_without_event),
    Gate(GUARDS, schema.result_without_identity, "name"),
    Gate(GUARDS, schema.valid_without_time, "time status"),
    Gate(GUARDS, schema.points_without_place, "place points"),
    Gate(GUARDS, schema.invalid_leg_order, "order"),
    Gate(GUARDS, schema.leg_without_team),
    Gate(GUARDS, schema.duplicate_relay_rows),
    Gate(BLOCKS, schema.duplicate_results),
    Gate(BLOCKS, names.web_residue, "name"),
    Gate(BLOCKS, names.overlap_residue, "name"),
    Gate(BLOCKS, names.accent_residue, "name"),
    Gate(BLOCKS, names.unreadable_glyph, "name club"),
    Gate(BLOCKS, names.name_order, "name"),
    Gate(BLOCKS, names.club_residue, "club"),
    Gate(BLOCKS, plausibility.age_outside_group, "age"),
    Gate(BLOCKS, plausibility.gender_against_event, "gender"),
    Gate(BLOCKS, plausibility.time_too_short, "time"),
    Gate(BLOCKS, plausibility.relay_time_too_short, "time"),
    Gate(BLOCKS, plausibility.seed_too_short, "seed"),
    Gate(BLOCKS, plausibility.points_over_maximum, "points"),
    Gate(BLOCKS, proofs.impossible_time, "time"),
    Gate(PROVES, proofs.splits_out_of_order, "time splits"),
    Gate(PROVES, proofs.places_against_times, "place time"),
    Gate(PROVES, proofs.gap_in_places, "place"),
    Gate(PROVES, proofs.relay_without_four_legs),
    Gate(PROVES, proofs.event_without_rows),
    Gate(BLOCKS, second_reader.readers_disagree, "time"),
    Gate(WARNS, completeness.unread_lines),
    Gate(WARNS, completeness.unknown_course),
    Gate(WARNS, completeness.unknown_year),
    Gate(WARNS, names.namesakes_in_one_race),
    Gate(WARNS, names.relay_club_inferred),
    Gate(WARNS, names.club_alias_applied),
    Gate(WARNS, plausibility.points_missing),
    Gate(WARNS, plausibility.points_differ),
    Gate(WARNS, plausibility.seed_missing),
    Gate(WARNS, plausibility.birth_year_missing),
]  # fmt: skip

GATES = {gate.flags.__name__: gate for gate in _TABLE}
