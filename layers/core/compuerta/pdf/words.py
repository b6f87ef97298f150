"""Glyphs to runs of words.

Calls into PDFium and steps of Python are what cost, so only the first and last character of each
word are measured, and all of a page's words are handled a list at a time.
"""

import math
import re
from bisect import bisect_left
from itertools import accumulate, compress, count, pairwise, repeat
from operator import add

from compuerta.pdf.accents import repaired_text
from compuerta.pdf.engine import Glyphs
from compuerta.pdf.lines import SAME_LINE, TOUCH, Line

# The widest space, as a share of the text's height, unless the font is monospaced.
_SPACE = 0.55
# Kerning and rounding move a letter this far from the one before it.
_KERNED = (-0.12, 0.04)
_HAIR = 0.3  # points
# A cell starts with a capital, a digit or a sign, so no other word can be two cells run together.
_COULD_START_CELL = re.compile(r"[^a-zß-ÿа-яё,.'’]")
# A word in capitals may be drawn in pieces, so capitals after capitals prove nothing.
_CODE_OR_FIGURE = re.compile(
    r"(?<=[a-zß-ÿ\d.])[A-Z]{2,3}|(?<=\w[\w.])[A-Z]?\d[\d:.,]{4,}\D?"
).fullmatch


def runs_of(glyphs: Glyphs) -> list[Line]:
    page_text, follows = repaired_text(glyphs)
    parts = page_text.replace("\r", " ").replace("\n", " ").split(" ")
    words = list(filter(None, parts))
    if not words:
        return []
    starts = list(compress(map(add, accumulate(map(len, parts), initial=0), count()), parts))
    lengths = list(map(len, words))
    cuts = _part_cells_run_together(glyphs, words, starts, lengths)
    firsts = glyphs.boxes(starts)
    lasts = glyphs.boxes(
        [start + length - 1 for start, length in zip(starts, lengths, strict=True)]
    )
    for start, accented in follows.items():
        at = bisect_left(starts, start)
        if at < len(starts) and starts[at] == start:
            firsts[4 * at] = glyphs.box(accented).right
    for at in map(bisect_left, repeat(starts), cuts):
        if abs(firsts[4 * at] - lasts[4 * at - 2]) < _HAIR:  # they stay apart even if they touch
            firsts[4 * at] = lasts[4 * at - 2] + _HAIR

    runs: list[Line] = []
    string_at = glyphs.string_at
    text, lefts, rights = "", [0.0], [0.0]
    edge = last_top = math.inf
    for word, left, top, right, bottom, start in zip(
        words, firsts[0::4], firsts[1::4], lasts[2::4], firsts[3::4], starts, strict=True
    ):
        if top != last_top:
            last_top, height, y = top, top - bottom or 1.0, (top + bottom) / 2
            touch, widest = TOUCH * height, _SPACE * height
            if runs and abs(y - runs[-1].y) > SAME_LINE * height:
                edge = math.inf
        gap = left - edge
        edge = right
        if gap > touch:
            is_narrow = gap < widest or gap * len(word) < 1.15 * (right - left)
            # A space that no string drew parts two strings, and so two cells, however narrow.
            if is_narrow and string_at(start - 1) and start not in cuts:
                text += " " + word
            else:
                text += "\t" + word
            lefts.append(left)
            rights.append(right)
        elif gap > -touch or (gap > _KERNED[0] * height and word[0].islower()):
            text += word
            rights[-1] = right
        else:
            if runs:
                runs[-1].text = text
            text, lefts, rights = word, [left], [right]
            runs.append(Line(text, lefts, rights, y, height))
    runs[-1].text = text
    return runs


def _part_cells_run_together(
    glyphs: Glyphs, words: list[str], starts: list[int], lengths: list[int]
) -> set[int]:
    """Cut words where a string starts that does not continue the last, and say where."""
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
                (draws_whole_cells and _CODE_OR_FIGURE(word, offset))
                or _breaks_at(glyphs, word, offset, start)
            )
        ]
        if cuts:
            pieces = list(pairwise([0, *cuts, len(word)]))
            words[at : at + 1] = [word[first:last] for first, last in pieces]
            starts[at : at + 1] = [start + first for first, _ in pieces]
            lengths[at : at + 1] = [last - first for first, last in pieces]
            cut_at.update(start + offset for offset in cuts)
    return cut_at


def _breaks_at(glyphs: Glyphs, word: str, offset: int, start: int) -> bool:
    index = start + offset
    _, last_top, edge, last_bottom, left, top, _, bottom = glyphs.boxes((index - 1, index))
    if abs(top - last_top) > _HAIR and abs(bottom - last_bottom) > _HAIR:
        return True  # another size, or another baseline
    gap = (left - edge) / (top - bottom or 1.0)
    before, after = word[offset - 1], word[offset]
    is_two_numbers = word[:offset].isalnum() and len(word) - offset > 4
    if after.isdigit() and (before.isalpha() or is_two_numbers):
        return abs(gap) > TOUCH
    if before.isalnum() and after.isupper():
        return not _KERNED[0] <= gap <= _KERNED[1]
    return abs(gap) > -_KERNED[0]
