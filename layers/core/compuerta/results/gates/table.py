"""Every gate, in the order that they run. A gate's function names its `issue_key`."""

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
    message: str  # may name the scope's settings, as {max_points}


GUARDS, BLOCKS, PROVES, WARNS = Force

_TABLE = [
    Gate(GUARDS, completeness.missing_pdf_sha256,
         "metadata.json names a PDF but not its pdf_sha256. Parse the PDF again."),
    Gate(GUARDS, completeness.no_events,
         "No event was found. Check that this is a results report."),
    Gate(GUARDS, completeness.no_results,
         "No result was found. Check that this is a results report."),
    Gate(BLOCKS, completeness.too_many_unread_lines,
         "Unread lines exceed {max_unread_ratio:.0%} of the results. Add the swims among them."),
    Gate(BLOCKS, completeness.unread_relay_header,
         "A relay event's header was not read, so its teams may be lost. Add them."),
    Gate(GUARDS, schema.value_outside_canon,
         "A gender, stroke, course, round or status is not a known value. Correct it."),
    Gate(GUARDS, schema.value_out_of_range,
         "A number or date cannot be right. Correct it from the page."),
    Gate(GUARDS, schema.name_too_long,
         "A name is too long to be one. Correct it from the page."),
    Gate(GUARDS, schema.result_without_event,
         "A result belongs to no listed event. Move it to its event."),
    Gate(GUARDS, schema.result_without_identity,
         "A row names no athlete or team. Enter the name, or discard the row."),
    Gate(GUARDS, schema.valid_without_time,
         "A valid result has no time. Enter the time, or change the status."),
    Gate(GUARDS, schema.points_without_place,
         "A row has points but no place; the number may be a time. Clear it, or enter the place."),
    Gate(GUARDS, schema.invalid_leg_order,
         "A relay's legs must be numbered 1 to 4, once each. Correct the number."),
    Gate(GUARDS, schema.leg_without_team,
         "A relay swimmer belongs to no listed team. Add the team, or discard the row."),
    Gate(GUARDS, schema.duplicate_relay_rows,
         "A relay team or leg is listed twice. Discard the repeat."),
    Gate(BLOCKS, schema.duplicate_results,
         "A result is listed twice. Discard the repeat."),
    Gate(BLOCKS, names.web_residue,
         "A name holds a web address, probably from the page's footer. Correct the name."),
    Gate(BLOCKS, names.overlap_residue,
         "A name holds a heading, bracket, time or leg mark printed over it. Correct the name."),
    Gate(BLOCKS, names.accent_residue,
         "A name has an accent that was read as an extra letter. Correct the name."),
    Gate(BLOCKS, names.unreadable_glyph,
         "The PDF does not say which letter one of its glyphs is. Enter it from the page."),
    Gate(BLOCKS, names.name_order,
         "A name is not in the form `Surname, Given`. Put it in that order."),
    Gate(BLOCKS, names.club_residue,
         "A club's name holds stray text. Give it an alias to the clean name."),
    Gate(BLOCKS, plausibility.age_outside_group,
         "An age is outside its event's age group. Move the row, or correct the age."),
    Gate(BLOCKS, plausibility.gender_against_event,
         "An athlete's gender is not the event's. Move the row, or correct the gender."),
    Gate(BLOCKS, plausibility.time_too_short,
         "A valid time is under {min_time_ms:g} ms; it may be points or a split. Correct it."),
    Gate(BLOCKS, plausibility.relay_time_too_short,
         "A valid relay time is under {min_relay_time_ms:g} ms; it may be points. Correct it."),
    Gate(BLOCKS, plausibility.seed_too_short,
         "A seed for 100 or more is under {min_seed_ms:g} ms. Correct or clear it."),
    Gate(BLOCKS, plausibility.points_over_maximum,
         "Points exceed {max_points:g}, or {max_relay_points:g} in a relay. "
         "Correct them, or choose the scope that scores this meet."),
    Gate(BLOCKS, proofs.impossible_time,
         "A time is not humanly possible for its distance. Correct it, or move the row."),
    Gate(PROVES, proofs.splits_out_of_order,
         "Splits do not rise to the final time. Compare with the page; correct or clear them."),
    Gate(PROVES, proofs.places_against_times,
         "A swim is faster than the one placed ahead of it. Compare both with the page."),
    Gate(PROVES, proofs.gap_in_places,
         "A place is missing, so a row may be lost. Compare with the page, and add it."),
    Gate(PROVES, proofs.relay_without_four_legs,
         "A relay lists swimmers, but not four. Compare with the page, and add the others."),
    Gate(PROVES, proofs.event_without_rows,
         "An event has no rows. Compare with the page; add them, or discard the event."),
    Gate(BLOCKS, second_reader.readers_disagree,
         "A second PDF library does not find this time there. Compare it with the page."),
    Gate(WARNS, completeness.unread_lines,
         "Some lines were not read. Check that none is a swim."),
    Gate(WARNS, completeness.unknown_course,
         "The document does not state the pool's length. Set the course."),
    Gate(WARNS, completeness.unknown_year,
         "The document does not state the meet's year. Set its dates."),
    Gate(WARNS, names.namesakes_in_one_race,
         "Two entries in one race share name, club and birth year. They load as two people."),
    Gate(WARNS, names.relay_club_inferred,
         "A relay's club is not given; where it could be, it is taken from the team's name."),
    Gate(WARNS, names.club_alias_applied,
         "A club loads under the name that its alias gives."),
    Gate(WARNS, plausibility.points_missing,
         "Scoring places have no published points. expected_points is filled in all the same."),
    Gate(WARNS, plausibility.points_differ,
         "Published points differ from the scope's table, as in a tie. Both are kept."),
    Gate(WARNS, plausibility.seed_missing,
         "Some results have no seed time. They load without one."),
    Gate(WARNS, plausibility.birth_year_missing,
         "Some athletes have no age or birth year. They are told apart by name and club."),
]  # fmt: skip

GATES = {gate.flags.__name__: gate for gate in _TABLE}
