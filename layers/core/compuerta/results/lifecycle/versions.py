"""Names what a person is looking at, so that they decide on nothing else."""

from compuerta.errors import CompuertaError
from compuerta.messages import message
from compuerta.results.store.documents import Document


class RefusedError(CompuertaError):
    """The decision was not recorded, and the message says why."""


class StaleError(RefusedError):
    """The document changed, or someone else decided, after the person looked at it."""

    def __init__(self, document: Document) -> None:
        super().__init__(message("refusal.stale", name=document.pdf_name))


def version_of(document: Document, resembled_load_ids: list[int] | None = None) -> str:
    """Pass it back as `seen`. A page that shows a fresher look at what is loaded says so."""
    loads = document.resembled_load_run_ids if resembled_load_ids is None else resembled_load_ids
    return f"{_of_itself(document)}#{'.'.join(map(str, loads))}"


def require_unchanged(document: Document, seen: str | None) -> None:
    if seen is not None and seen.rpartition("#")[0] != _of_itself(document):
        raise StaleError(document)


def saw_loads(seen: str | None, resembled_load_ids: list[int]) -> bool:
    return seen is None or seen.rpartition("#")[2] == ".".join(map(str, resembled_load_ids))


def after_own_change(seen: str, document: Document) -> str:
    """What a person has seen once they have corrected it: not the loads that it now resembles."""
    return f"{_of_itself(document)}#{seen.rpartition('#')[2]}"


def last_correction_seen(seen: str) -> int:
    number = "".join(seen.split("|")[1:2])
    return int(number) if number.isascii() and number.isdigit() and len(number) < 19 else 0


def _of_itself(document: Document) -> str:
    parts = (
        document.reading_key, document.last_correction_id, document.competition_scope,
        document.state, document.decision_id, *document.active_load_ids,
    )  # fmt: skip
    return "|".join(str(part or "") for part in parts)
