"""The documents that each old meet was loaded from. Pure."""

import re
from collections import defaultdict

from compuerta.messages import message
from compuerta.names.folding import fold
from compuerta.results.drivers.adoption.ledger import Kind, Ledger
from compuerta.results.drivers.adoption.tables import OldCompetition, OldDocument, OldLoad

_COMPLETED = {"completed", "complete", "success", "succeeded", "loaded", "done", "ok", "completado"}
_FAILED = {"failed", "error", "fallido", "rolled back", "cancelled", "aborted"}


class Papers:
    """Hands each document to the first meet that asks, because a checksum is one document here."""

    def __init__(self, documents: list[OldDocument], loads: list[OldLoad], ledger: Ledger) -> None:
        self._documents = {old.id: _with_checksum(old, ledger) for old in documents}
        self._unused = {old.id: old for old in documents}
        self._owners: dict[str, int] = {}  # by checksum
        self._loads = defaultdict(list)
        for load in loads:
            if load.source_document_id in self._documents and fold(load.status) not in _FAILED:
                self._loads[load.competition_id].append(load)

    def of(self, meet: OldCompetition, ledger: Ledger) -> list[OldDocument]:
        """The latest first. One whose checksum is another meet's comes without it."""
        loads = self._loads[meet.id]
        ended = [x for x in loads if fold(x.status) in _COMPLETED or x.completed_at] or loads
        ended.sort(key=lambda load: (load.completed_at or load.started_at, load.id), reverse=True)
        found = []
        for id_ in dict.fromkeys(load.source_document_id or 0 for load in ended):
            document = self._documents[id_]
            if self._unused.pop(id_, None):
                ledger.take(document)
            checksum = document.checksum_sha256
            if checksum and (owner := self._owners.setdefault(checksum, meet.id)) != meet.id:
                ledger.note(meet, message("adopted.shared_document", id=id_, other=owner))
                document = document._replace(checksum_sha256="")
            found.append(document)
        return found

    def leave_unused(self, ledger: Ledger) -> None:
        for document in self._unused.values():
            ledger.leave(document, message("adopted.never_loaded"), Kind.NOT_NEEDED)


def _with_checksum(old: OldDocument, ledger: Ledger) -> OldDocument:
    found = re.fullmatch(r"(?:sha-?256:|\\x)?([0-9a-f]{64})", old.checksum_sha256.lower())
    if old.checksum_sha256 and not found:
        ledger.emptied("source_document", old.id, "checksum_sha256", old.checksum_sha256)
    return old._replace(checksum_sha256=found[1] if found else "")
