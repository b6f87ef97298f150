"""The states of a document: the results contract's, and two that a decision can lead to."""

from enum import StrEnum


class State(StrEnum):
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
