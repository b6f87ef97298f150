"""Which corrections of a loaded file apply to another file for its meet. Pure."""

from collections.abc import Collection

from compuerta.names.folding import fold
from compuerta.results.model.correction import Action, Correction
from compuerta.results.model.report import Report


def for_a_part(
    corrections: list[Correction], report: Report, handles: Collection[str]
) -> list[Correction]:
    """For a file that holds only some of the meet: its name and course, and mends of these rows.

    It takes neither the other file's days, nor swims that were added to other events.
    """
    events = {fold(name) for name in report.events}

    def applies(c: Correction) -> bool:
        if c.action == Action.MEET:
            return not {"start_date", "end_date"} & c.arguments.keys()
        if c.action == Action.WAIVE:
            return any(handle in handles for handle in c.arguments.get("rows", "").split())
        return c.target in handles if c.target else fold(c.arguments.get("event", "")) in events

    return [correction for correction in corrections if applies(correction)]
