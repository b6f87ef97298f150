"""One change that a steward makes to a reading."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from compuerta.errors import CompuertaError


class Action(StrEnum):
    """What each takes as target and arguments is in docs/stewardship.md."""

    SET = "set"
    REORDER_NAME = "reorder-name"
    MOVE = "move"
    DISCARD = "discard"
    ADD = "add"
    ADD_LEG = "add-leg"
    MEET = "meet"
    WAIVE = "waive"
    WITHDRAW = "withdraw"


@dataclass(frozen=True)
class Correction:
    action: str
    target: str = ""  # a row's handle; an issue key to waive; a correction's id to withdraw
    arguments: dict[str, str] = field(default_factory=dict)
    reason: str = ""
    # The rest is filled in when it is stored.
    description: str = ""  # the target in words, for when it can no longer be found
    replaced: dict[str, str] = field(default_factory=dict)  # what each field held before
    corrected_by: str = ""
    corrected_at: datetime | None = None
    id: int = 0
    source_document_id: int = 0
    reading_key: str | None = None  # the reading that it was made on
    inherited_from: int | None = None  # set on copies, which release 0.1.0 gave to revisions


class MisfitError(CompuertaError):
    """A correction cannot be applied to this reading."""


def in_force(corrections: list[Correction]) -> list[Correction]:
    withdrawn = {c.target for c in corrections if c.action == Action.WITHDRAW}
    return [c for c in corrections if c.action != Action.WITHDRAW and str(c.id) not in withdrawn]


def withdrawal(correction: Correction, reason: str) -> Correction:
    return Correction(Action.WITHDRAW, str(correction.id), {}, reason, correction.description)
