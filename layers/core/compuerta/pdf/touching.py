"""Parts cells that touch or overlap, which PDFium reports as one word."""

import re
from array import array
from itertools import pairwise

from compuerta.pdf.engine import Glyphs
from compuerta.pdf.lines import TOUCH

# Kerning and rounding move a letter this far from the one before it.
KERNED = (-0.12, 0.04)
HAIR = 0.3  # points
# A cell starts with a capital, a digit or a sign, so no other word can be two cells run together.
_COULD_START_CELL = re.compile(r"[^a-zß-ÿа-яё,.'’]")
# A word in capitals may be drawn in pieces, so capitals after capitals prove nothing.
_CODE_OR_FIGURE = re.compile(
    r"(?<=[a-zß-ÿ\d.])[A-Z]{2,3}|(?<=\w[\w.])[A-Z]?\d[\d:.,]{4,}\D?"
).fullmatch


def part_cells_run_together(
    glyphs: Glyphs, words: list[str], starts: list[int], lengths: list[int], firsts: "array[float]"
) -> set[int]:
    """Cut words, in place, where a string starts that does not continue the last. Say where."""
    cut_at: set[int] = set()
    counts = glyphs.string_counts(starts, lengths)
    in_pieces = [at for at, strings in enumerate(counts) if strings > 1]
    # Most programs draw a cell as one string. Some draw each letter, or each kerned pair, apart.
    draws_whole_cells = len(in_pieces) < len(words) / 10
    for at in reversed(in_pieces):
        word, start = words[at], starts[at]
        if len(word) > 3 and not _COULD_START_CELL.search(word, 1):
            continue
        strings = glyphs.strings(range(start, start + len(word)))
        cuts = [
            offset
            for offset in range(1, len(word))
            if strings[offset] != strings[offset - 1]
            and (
                _breaks_at(glyphs, word, offset, start)
                or (draws_whole_cells and _CODE_OR_FIGURE(word, offset))
                or (draws_whole_cells and _starts_a_column(glyphs, start + offset, starts, firsts))
            )
        ]
        if cuts:
            pieces = list(pairwise([0, *cuts, len(word)]))
            words[at : at + 1] = [word[first:last] for first, last in pieces]
            starts[at : at + 1] = [start + first for first, _ in pieces]
            lengths[at : at + 1] = [last - first for first, last in pieces]
            firsts[4 * at : 4 * at + 4] = glyphs.boxes(starts[at : at + len(pieces)])
            cut_at.update(start + offset for offset in cuts)
    return cut_at


def _starts_a_column(glyphs: Glyphs, index: int, starts: list[int], firsts: "array[float]") -> bool:
    """Whether a capital stands just where other strings of the page start."""
    if not glyphs.text[index].isupper():
        return False
    x, string_at = glyphs.origin(index), glyphs.string_at
    aligned = [
        start for start, left in zip(starts, firsts[::4], strict=True) if abs(left - x) < 0.01
    ]
    return sum(string_at(start - 1) != string_at(start) for start in aligned) >= 3


def _breaks_at(glyphs: Glyphs, word: str, offset: int, start: int) -> bool:
    index = start + offset
    _, last_top, edge, last_bottom, left, top, _, bottom = glyphs.boxes((index - 1, index))
    if abs(top - last_top) > HAIR and abs(bottom - last_bottom) > HAIR:
        return True  # another size, or another baseline
    gap = (left - edge) / (top - bottom or 1.0)
    before, after = word[offset - 1], word[offset]
    is_two_numbers = word[:offset].isalnum() and len(word) - offset > 4
    if after.isdigit() and (before.isalpha() or is_two_numbers):
        return abs(gap) > TOUCH
    if after.isupper() and 3 < offset < len(word) - 1 and word[:offset].isdecimal():
        return True  # a long number, then a name
    if before.isalnum() and after.isupper():
        return not KERNED[0] <= gap <= KERNED[1]
    return abs(gap) > -KERNED[0]
