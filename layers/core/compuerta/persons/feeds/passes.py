"""A pass over a feed: where it has got to, and when it can be trusted to have seen everything.

An edit or a deletion during paging moves later records up, and one of them slips onto a page that
was already read. So a pass of several pages reads them again from the last to the first, the one
order in which that cannot happen, and goes on sweeping until a sweep finds nothing it had missed.
Every other sweep is half a page out of step, because records of one date may change places across
the edge of a page.

A feed may send fewer records than were asked for, so a short page does not end the first sweep, and
later sweeps step by the largest page that it sent. A feed that ignores the offset is paged by date.
"""

import json
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from typing import Any

from compuerta.persons.feeds.formats import Row

PAGE_SIZE = 1000
MAX_PAGES = 20_000
MAX_RECORDS = 2_000_000
MAX_SWEEPS = 8


@dataclass(frozen=True)
class Pass:
    since: datetime
    started_at: datetime
    full: bool
    sweep: int = 0  # the first goes forwards
    page: int = 0  # the next to read
    last_page: int = 0
    counted: int = 0  # records that the first sweep has read
    page_size: int = 0  # the largest so far
    swept: bool = False  # this sweep has read its last page
    missed: int = 0  # records that this sweep was the first to see
    rows: int = 0
    bad: int = 0
    newly_bad: int = 0
    newest: datetime | None = None

    @property
    def offset(self) -> int:
        if not self.sweep:
            return self.counted
        return max(0, self.page * self.page_size - self.sweep % 2 * self.page_size // 2)

    @property
    def is_endless(self) -> bool:
        return not self.sweep and (
            self.page >= MAX_PAGES or max(self.counted, self.rows) >= MAX_RECORDS
        )

    @property
    def may_be_at_the_end(self) -> bool:
        """The first sweep has had a page that was short of what it asked for."""
        return not self.sweep and self.counted < self.page * PAGE_SIZE

    def after_page(self, size: int) -> "Pass":
        if self.sweep:
            return replace(self, page=self.page - 1, swept=self.page == 0)
        if size:
            largest = max(size, self.page_size)
            return replace(self, page=self.page + 1, counted=self.counted + size, page_size=largest)
        paged = self.page > 1 or self.counted >= PAGE_SIZE
        return replace(self, swept=True, last_page=self.counted // self.page_size if paged else 0)

    def from_date(self, since: datetime) -> "Pass":
        return replace(self, since=since, page=0, counted=0, page_size=0)

    @property
    def complete(self) -> bool:
        return self.swept and (self.last_page == 0 or (self.sweep > 0 and not self.missed))

    @property
    def worth_resuming(self) -> bool:
        """After a failure. Only a first sweep would still reach the newest records."""
        return self.sweep == 0 and not self.swept and self.page > 0 and not self.is_endless

    def next_sweep(self) -> "Pass":
        return replace(self, sweep=self.sweep + 1, page=self.last_page, swept=False, missed=0)

    def to_json(self) -> dict[str, Any]:
        return {k: v.isoformat() if isinstance(v, datetime) else v for k, v in asdict(self).items()}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Pass":
        values: dict[str, Any] = {
            k: datetime.fromisoformat(v) if isinstance(v, str) else v for k, v in stored.items()
        }
        return cls(**values)


@dataclass
class Batch:
    """The pages that were read, even if the next one failed."""

    progress: Pass
    rows: list[Row] = field(default_factory=list)
    error: str | None = None

    def to_bytes(self) -> bytes:
        return json.dumps([self.progress.to_json(), self.rows, self.error]).encode()

    @classmethod
    def from_bytes(cls, content: bytes) -> "Batch":
        progress, rows, error = json.loads(content)
        return cls(Pass.from_json(progress), [Row(*row) for row in rows], error)
