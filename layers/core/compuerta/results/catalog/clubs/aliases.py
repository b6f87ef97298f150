"""Club aliases: read from a file, and followed to the end of their chains. Pure."""

from collections.abc import Iterable
from typing import NamedTuple

from compuerta.errors import CompuertaError
from compuerta.messages import Message, message
from compuerta.names.folding import fold
from compuerta.platform.spreadsheets import SpreadsheetError, read_csv
from compuerta.results.gates.schema import MAX_NAME_LENGTH

MAX_BYTES = 2_000_000
STORED = message("alias.stored")

_HEADINGS = {
    "alias_name": ["alias", "nombre_alias", "variante"],
    "canonical_name": ["canonical", "nombre_canonico", "canonico", "nombre_oficial", "club"],
    "notes": ["notas", "nota", "observaciones"],
}


class AliasError(CompuertaError):
    pass


class Alias(NamedTuple):
    alias_name: str
    canonical_name: str
    notes: str = ""
    where: Message | str = message("alias.given")


class _Problem(NamedTuple):
    code: str
    aliases: list[Alias]


def read_aliases(content: bytes, file_name: str) -> list[Alias]:
    try:
        rows = read_csv(content, file_name, ["alias_name", "canonical_name"], _HEADINGS)
    except SpreadsheetError as error:
        raise AliasError(error.message) from None
    return [
        Alias(
            " ".join(row.text("alias_name").split()),
            " ".join(row.text("canonical_name").split()),
            row.text("notes"),
            message("alias.in_file", name=file_name, line=row.line),
        )
        for row in rows
    ]


def by_alias_key(aliases: Iterable[Alias]) -> dict[str, Alias]:
    """One alias per printed name, or an error that names every conflict and cycle.

    Rows that differ may stand together if their chains agree.
    """
    chosen: dict[str, Alias] = {}
    rivals: dict[str, list[Alias]] = {}
    problems = []
    for alias in aliases:
        key = fold(alias.alias_name)
        if not all(fold(name) and len(name) <= MAX_NAME_LENGTH for name in alias[:2]):
            problems.append(_Problem("alias.needs_names", [alias]))
        elif key not in chosen or _only_respells(chosen[key]):
            chosen[key] = alias
        elif not _only_respells(alias):
            rivals.setdefault(key, [chosen[key]]).append(alias)
    final, cycles = _follow(chosen)
    for same_name in rivals.values():
        if len({fold(final.get(fold(a.canonical_name), a.canonical_name)) for a in same_name}) > 1:
            problems.append(_Problem("alias.conflict", same_name))
    if problems := problems + cycles:
        raise AliasError(_in_words(problems))
    return chosen


def final_names(aliases: dict[str, Alias]) -> dict[str, str]:
    """For A → B → C, both A and B give C. The aliases are those of `by_alias_key`."""
    return _follow(aliases)[0]


def _follow(aliases: dict[str, Alias]) -> tuple[dict[str, str], list[_Problem]]:
    final: dict[str, str] = {}
    cycles = []
    for start in aliases:
        chain: dict[str, Alias] = {}
        key, name = start, ""
        while key in aliases and key not in final:
            if key in chain:
                cycles.append(_Problem("alias.cycle", [*chain.values()][[*chain].index(key) :]))
                break
            chain[key] = alias = aliases[key]
            key, name = fold(alias.canonical_name), alias.canonical_name
            if _only_respells(alias):
                break
        final.update(dict.fromkeys(chain, final.get(key, name)))
    return final, cycles


def _only_respells(alias: Alias) -> bool:
    return fold(alias.alias_name) == fold(alias.canonical_name)


def _in_words(problems: list[_Problem]) -> Message:
    said = [
        message(code, most=MAX_NAME_LENGTH, rows=[_as_row(alias) for alias in aliases])
        for code, aliases in problems
    ]
    wheres = [alias.where for problem in problems for alias in problem.aliases]
    is_outdated = STORED in wheres and message("alias.given") not in wheres
    return message("alias.refused_by_stored" if is_outdated else "alias.refused", problems=said)


def _as_row(alias: Alias) -> Message:
    name, canonical, _, where = alias
    return message("alias.row", alias=name, canonical=canonical, where=where)
