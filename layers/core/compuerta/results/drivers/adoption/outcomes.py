"""What an old result or relay says of its swim, as the database here accepts it. Pure."""

from compuerta.messages import message
from compuerta.results.drivers.adoption import values
from compuerta.results.drivers.adoption.ledger import Ledger
from compuerta.results.drivers.adoption.tables import OldRelay, OldResult
from compuerta.results.formats.pdf.common.times import IS_TIME, milliseconds
from compuerta.results.model.canon import Status
from compuerta.results.model.report import Swim

_FLAGS = {"true": "record", "false": ""}  # `record_flag` may be text or a boolean


def swim_of(old: OldResult | OldRelay, name: str, club: str, ledger: Ledger) -> Swim:
    """It has no event yet."""
    status = values.spelled(ledger, old, "status", values.status)
    time_ms = _time(old, "result_time_ms", old.result_time_text, status == Status.VALID, ledger)
    if not status or (status == Status.VALID and not time_ms):
        ledger.note(old, message("adopted.no_time" if status else "adopted.no_status"))
        status = Status.UNKNOWN.value
    place = values.within(ledger, old, "rank_position", old.rank_position, values.PLACES)
    points = values.within(ledger, old, "points", old.points, values.POINTS)
    if points is not None and place is None:
        ledger.note(old, message("adopted.points_without_place", value=points))
        points = None
    if points is not None and points != (rounded := round(points, 2)):
        ledger.note(old, message("adopted.respelled", column="points", value=points, now=rounded))
        points = rounded
    return Swim(
        "", name, club, isinstance(old, OldRelay), status, old.result_time_text, time_ms, place,
        points,
        exhibition=old.result_time_text.startswith(("x", "X")),
        seed_text=old.seed_time_text,
        seed_ms=_time(old, "seed_time_ms", old.seed_time_text, True, ledger),
        remark=_FLAGS.get(old.record_flag.lower(), old.record_flag),
    )  # fmt: skip


def _time(
    old: OldResult | OldRelay, column: str, text: str, may_be_read: bool, ledger: Ledger
) -> int | None:
    """A time of 0 is none."""
    time_ms = values.within(ledger, old, column, getattr(old, column) or None, values.MILLISECONDS)
    digits = text.lstrip("xXJ")
    if time_ms is None and may_be_read and IS_TIME(digits):
        time_ms = milliseconds(digits) if milliseconds(digits) in values.MILLISECONDS else None
        if time_ms:
            ledger.note(old, message("adopted.time_from_text", column=column, value=text))
    return time_ms
