"""Which program printed a document, and whether it is results at all."""

import re
from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from compuerta.errors import UnreadableDocumentError
from compuerta.messages import message
from compuerta.names.folding import fold
from compuerta.pdf.lines import Page
from compuerta.results.formats.pdf.common.sheet import Reader, Sheet
from compuerta.results.formats.pdf.common.titles import RESULTS_KIND, kind_in
from compuerta.results.formats.pdf.common.vocabulary import OTHER_DOCUMENTS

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


_HYTEK = Program(
    "hytek", "HY-TEK Meet Manager", r"hy-? ?tek.{0,3} (?:meet manager|mm)\b",
    "hytek.reader:HytekReader",
)  # fmt: skip
PROGRAMS = (
    _HYTEK,
    Program("splash", "Splash Meet Manager", r"splash meet manager", "splash.reader:SplashReader"),
    Program("swim_it_up", "Swim It Up", r"swim.?it.?up\b", "brazil.swim_it_up:SwimItUpReader"),
    Program("sge", "SGE", r"\bsge - |software de apuração", "brazil.sge:SgeReader"),
    Program("easywk", "EasyWk", r"easywk", "easywk:EasyWkReader"),
    Program("swimtopia", "SwimTopia", r"swimtopia|meet maestro", "swimtopia:SwimTopiaReader"),
    Program("omega", "Omega", r"by omega|\nsw[\w-]{20,}_c?\d\d", "omega:OmegaReader"),
    # Its name is lost when a report is cropped or reprinted, but no other heads events this way.
    _HYTEK._replace(signature=r"\nevento? \d+ [^\W\d]+ [^\n]*\d (?:[ls]c meter|c[lcp] metro|yard)"),
)


def program_of(page: Page) -> Program | None:
    text = "".join([f"\n{line.text}" for line in page.lines]).replace("\t", " ").lower()
    return next((program for program in PROGRAMS if re.search(program.signature, text)), None)


def kind_of(page: Page) -> str:
    """What a page's title calls it: `results`, `heat_sheet` and so on; empty if it has none."""
    other = ""
    for line in page.lines[:_TITLE_LINES]:
        kind = kind_in(line.text)
        if kind == RESULTS_KIND:
            return kind
        other = other or kind
    return other


def not_results(kind: str) -> UnreadableDocumentError:
    why = message("unreadable.not_results", kind=message(f"other_document.{kind}"))
    return UnreadableDocumentError("not_results", why)


def refusal(pages: list[Page], program: Program | None = None) -> UnreadableDocumentError:
    """Why a document is not read: its first pages name no known program, or it has no swims."""
    text = f" {fold(' '.join(line.text for page in pages for line in page.lines))} "
    if len(text) < 40 * len(pages) and any(page.is_picture for page in pages):
        return UnreadableDocumentError("scanned", message("unreadable.scanned"))
    if not text.strip():
        return UnreadableDocumentError("empty_file", message("unreadable.blank"))
    if (kind := next(filter(None, map(kind_of, pages)), RESULTS_KIND)) != RESULTS_KIND:
        return not_results(kind)
    invites = (title for title, kind in OTHER_DOCUMENTS.items() if kind == "invitation")
    if any(f" {title} " in text for title in invites):
        return not_results("invitation")
    if program:
        return UnreadableDocumentError(
            "not_results", message("unreadable.no_swims", program=program.title)
        )
    known = ", ".join(dict.fromkeys(program.title for program in PROGRAMS))
    return UnreadableDocumentError(
        "unknown_program", message("unreadable.unknown_program", programs=known)
    )
