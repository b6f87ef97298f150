"""What the pages work with, besides the database."""

from dataclasses import dataclass, field

from compuerta.platform.store import ObjectStore
from compuerta.results.store.keys import pdf_key
from compuerta.web.problems import NotFoundError
from compuerta.web.results.transfers import Transfers


@dataclass
class Services:
    store: ObjectStore
    state_machine: str
    transfers: Transfers
    _last_pdf: tuple[str, bytes] = field(default=("", b""), repr=False)

    def pdf(self, sha256: str) -> bytes:
        """The last one is kept, because a page asks for many pictures of it."""
        if self._last_pdf[0] != sha256:
            if (content := self.store.get(pdf_key(sha256))) is None:
                raise NotFoundError(sha256)
            self._last_pdf = (sha256, content)
        return self._last_pdf[1]
