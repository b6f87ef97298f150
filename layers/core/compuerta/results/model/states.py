"""A document's state, and what a steward can do with it. Both follow from the facts alone."""

from enum import StrEnum
from typing import NamedTuple


class State(StrEnum):
    """The results contract's states, and two that a decision can lead to."""

    DISCOVERED = "discovered"
    DOWNLOADED = "downloaded"
    PARSED = "parsed"
    VALIDATED = "validated"
    REQUIRES_REVIEW = "requires_review"
    LOADED = "loaded"
    FAILED = "failed"
    REJECTED = "rejected"
    REPLACED = "replaced"  # it was loaded, until a revision took its place


WAITING = (State.VALIDATED, State.REQUIRES_REVIEW)
NEEDS_ATTENTION = (State.FAILED, State.REQUIRES_REVIEW)


class Verdict(StrEnum):
    APPROVED = "approved"
    REJECTED = "rejected"


class Relation(StrEnum):
    """What a document is to the loaded meet that it resembles."""

    REPLACE = "replace"  # a revision
    ADD = "add"  # another session or event
    SEPARATE = "separate"  # another meet after all


class Step(StrEnum):
    """What a steward can do."""

    APPROVE = "approve"
    REJECT = "reject"
    CORRECT = "correct"
    UNDO = "undo"
    RETRY = "retry"


class Facts(NamedTuple):
    is_read: bool
    is_assessed: bool  # its findings are those of its present reading and scope
    has_failed: bool  # it could not be read, or a fault stopped it, since it was last assessed
    is_blocked: bool  # by a finding other than its meet being loaded
    resembles_a_load: bool  # another's, or its own if it now says something else
    verdict: str | None  # of a decision that still stands
    has_active_load: bool
    has_replaced_load: bool


class Standing(NamedTuple):
    state: State
    steps: frozenset[Step]
    is_due_to_load: bool


def standing(facts: Facts) -> Standing:
    state = _state(facts)
    is_approved = facts.verdict == Verdict.APPROVED
    is_due = is_approved and state == State.VALIDATED
    can_load = facts.is_read and not facts.is_blocked and state != State.LOADED
    possible = {
        Step.APPROVE: can_load and not is_due,
        Step.REJECT: state not in (State.LOADED, State.REPLACED, State.REJECTED),
        Step.CORRECT: facts.is_read,
        Step.UNDO: facts.has_active_load or facts.has_replaced_load,
        Step.RETRY: not (facts.is_read and facts.is_assessed) or facts.has_failed,
    }
    return Standing(state, frozenset(step for step, can in possible.items() if can), is_due)


def _state(facts: Facts) -> State:
    is_approved = facts.verdict == Verdict.APPROVED
    if facts.has_active_load:
        if facts.is_assessed and not facts.resembles_a_load:
            return State.LOADED
    elif facts.has_replaced_load and not is_approved:
        return State.REPLACED
    if facts.verdict == Verdict.REJECTED:
        return State.REJECTED
    if facts.has_failed:
        return State.FAILED
    if not facts.is_read:
        return State.DOWNLOADED
    if not facts.is_assessed:
        return State.PARSED
    if facts.is_blocked or (facts.resembles_a_load and not is_approved):
        return State.REQUIRES_REVIEW
    return State.VALIDATED
