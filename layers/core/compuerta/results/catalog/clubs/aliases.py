"""Club aliases: read from a file, and followed to the end of their chains. Pure."""

from collections.abc import Iterable
from typing import NamedTuple

from compuerta.errors import CompuertaError
from compuerta.names.folding import fold
from compuerta.platform.spreadsheets import SpreadsheetError, read_csv
from compuerta.results.gates.schema import MAX_NAME_LENGTH


class AliasError(CompuertaError):
    pass


class Alias(NamedTuple):
    alias_name: str
    canonical_name: str
    notes: str = ""
    where: str = "already stored"

    def __str__(self) -> str:
        return f"{self.alias_name} → {self.canonical_name} ({self.where})"


def read_aliases(content: bytes, file_name: str) -> list[Alias]:
    try:
        rows = read_csv(content, file_name, ["alias_name", "canonical_name"])
    except SpreadsheetError as error:
        raise AliasError(str(error)) from None
    return [
        Alias(
            " ".join(row.text("alias_name").split()),
            " ".join(row.text("canonical_name").split()),
            row.text("notes"),
            f"{file_name}, line {row.line}",
        )
        for row in rows
    ]


def by_alias_key(aliases: Iterable[Alias]) -> dict[str, Alias]:
    """One alias per printed name. Rows that differ may stand together if their chains agree."""
    chosen: dict[str, Alias] = {}
    rivals = []
    for alias in aliases:
        names = (alias.alias_name, alias.canonical_name)
        if not all(fold(name) and len(name) <= MAX_NAME_LENGTH for name in names):
            raise AliasError(
                f"An alias needs two names of up to {MAX_NAME_LENGTH} letters: {alias}"
            )
        key = fold(alias.alias_name)
        earlier = chosen.setdefault(key, alias)
        if _only_respells(earlier):
            chosen[key] = alias
        elif earlier is not alias and not _only_respells(alias):
            rivals.append((earlier, alias))
    final = final_names(chosen)
    for earlier, alias in rivals:
        ends = {fold(final.get(fold(a.canonical_name), a.canonical_name)) for a in (earlier, alias)}
        if len(ends) > 1:
            raise AliasError(f"These aliases conflict: {earlier}; {alias}")
    return chosen


def final_names(aliases: dict[str, Alias]) -> dict[str, str]:
    """For A → B → C, both A and B give C."""
    final: dict[str, str] = {}
    for start in aliases:
        chain: dict[str, Alias] = {}
        key, name = start, ""
        while key in aliases and key not in final:
            if key in chain:
                cycle = list(chain.values())[list(chain).index(key) :]
                raise AliasError(f"These aliases form a cycle: {'; '.join(map(str, cycle))}")
            chain[key] = alias = aliases[key]
            key, name = fold(alias.canonical_name), alias.canonical_name
            if _only_respells(alias):
                break
        final.update(dict.fromkeys(chain, final.get(key, name)))
    return final


def _only_respells(alias: Alias) -> bool:
    return fold(alias.alias_name) == fold(alias.canonical_name)
