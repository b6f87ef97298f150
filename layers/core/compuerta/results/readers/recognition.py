"""Which program printed a document, and whether it is results at all."""

import re
from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from compuerta.errors import UnreadableDocumentError
from compuerta.names.folding import fold
from compuerta.pdf.lines import Page
from compuerta.results.readers.common.sheet import Reader, Sheet
from compuerta.results.readers.common.vocabulary import OTHER_DOCUMENTS, RESULTS

_TITLE_LINES = 12


class Program(NamedTuple):
    key: str
    title: str
    signature: str  # a pattern that its pages hold, in lower case
    reader: str  # `module:class`, imported only when it is needed

    def new_reader(self, sheet: Sheet) -> Reader:
        module, _, name = self.reader.partition(":")
        reader: Callable[[Sheet], Reader] = getattr(import_module(f"{__package__}.{module}"), name)
        return reader(sheet)


PROGRAMS = (
    Program("hytek", "HY-TEK Meet Manager", r"hy-? ?tek.{0,3} (?:meet manager|mm)\b",
            "hytek.reader:HytekReader"),
)  # fmt: skip


def program_of(page: Page) -> Program | None:
    text = "\n".join([line.text for line in page.lines]).replace("\t", " ").lower()
    return next((program for program in PROGRAMS if re.search(program.signature, text)), None)


def other_kind(page: Page) -> str:
    """`a heat sheet`, say, if that is the page's title. Empty for results, or for no title."""
    cells = [cell for line in page.lines[:_TITLE_LINES] for cell in line.text.split("\t")]
    titles = [fold(part) for cell in cells for part in cell.split(" - ")]
    if not RESULTS.isdisjoint(titles):
        return ""
    return next((OTHER_DOCUMENTS[title] for title in titles if title in OTHER_DOCUMENTS), "")


def not_results(kind: str) -> UnreadableDocumentError:
    return UnreadableDocumentError("not_results", f"This is {kind}, not results.")


def refusal(pages: list[Page]) -> UnreadableDocumentError:
    """Why a document whose first pages name no known program is not read."""
    text = f" {fold(' '.join(line.text for page in pages for line in page.lines))} "
    if len(text) < 40 * len(pages) and any(page.is_picture for page in pages):
        return UnreadableDocumentError(
            "scanned",
            "This is a scan: its pages are pictures with no text. "
            "Ask for the PDF that the meet's program exported.",
        )
    if not text.strip():
        return UnreadableDocumentError("empty_file", "The PDF's pages are blank.")
    if kind := next(filter(None, map(other_kind, pages)), ""):
        return not_results(kind)
    invites = (title for title, kind in OTHER_DOCUMENTS.items() if kind == "an invitation")
    if any(f" {title} " in text for title in invites):
        return not_results("an invitation")
    known = ", ".join(program.title for program in PROGRAMS)
    return UnreadableDocumentError(
        "unknown_program",
        f"This PDF was not printed by a program whose results can be read: {known}.",
    )
