"""A report as corrections have left it. A row keeps its handle however it is corrected."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from compuerta.messages import Message, message
from compuerta.results.model.correction import Correction, MisfitError
from compuerta.results.model.report import Report
from compuerta.results.model.rows import Located, Row, locate_rows


@dataclass
class Corrected:
    report: Report
    corrections: list[Correction] = field(default_factory=list)  # in force, in their order
    waivers: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    misfits: list[tuple[Correction, Message | str]] = field(default_factory=list)
    conflicts: list[dict[str, object]] = field(default_factory=list)  # with a re-issue
    # The handle that a row had as corrected, where that is how a correction named it.
    aliases: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.printed_names = [meet.name for meet in self.report.meets]

    @cached_property
    def _by_handle(self) -> dict[str, Row]:
        return {located.handle: located.row for located in locate_rows(self.report)}

    def fix_handles(self) -> None:
        """Call before the first change: handles come from the rows as they are printed."""
        _ = self._by_handle

    def rows(self) -> list[Located]:
        """Its rows as they now are, under their lasting handles."""
        if "_by_handle" not in vars(self):
            return list(locate_rows(self.report))
        handles = {id(row): handle for handle, row in self._by_handle.items()}
        return [now._replace(handle=handles[id(now.row)]) for now in locate_rows(self.report)]

    def lasting_handles(self, handles: Iterable[str]) -> list[str]:
        """A stored correction may name a row by what it said after earlier ones."""
        handles = list(handles)
        if unknown := set(handles) - self._by_handle.keys() - self.aliases.keys():
            lasting = {id(row): handle for handle, row in self._by_handle.items()}
            for now in locate_rows(self.report):
                if now.handle in unknown:
                    self.aliases[now.handle] = lasting[id(now.row)]
        return [h if h in self._by_handle else self.aliases.get(h, h) for h in handles]

    def find(self, handle: str) -> Row:
        (lasting,) = self.lasting_handles([handle])
        if lasting not in self._by_handle:
            raise MisfitError(message("misfit.no_row", handle=handle))
        return self._by_handle[lasting]

    def adopt(self, row: Row, *typed: object) -> None:
        """Give a new row a handle, from what was typed to make it."""
        handle = hashlib.sha256(repr(typed).encode()).hexdigest()[:10]
        while handle in self._by_handle:
            handle += "+"
        self._by_handle[handle] = row

    def swap(self, row: Row, successor: Row) -> None:
        """Pass a handle on, for the rows that cannot be changed in place."""
        self._by_handle.update({h: successor for h, r in self._by_handle.items() if r is row})

    def forget(self, rows: Iterable[Row]) -> None:
        gone = set(map(id, rows))
        for handle in [h for h, row in self._by_handle.items() if id(row) in gone]:
            del self._by_handle[handle]
