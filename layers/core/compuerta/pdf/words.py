"""Glyphs to runs of words.

Calls into PDFium and steps of Python are what cost, so only the first and last character of each
word are measured, and all of a page's words are handled a list at a time.
"""

import math
from bisect import bisect_left
from itertools import accumulate, compress, count, repeat
from operator import add

from compuerta.pdf.accents import repaired_text
from compuerta.pdf.engine import Glyphs
from compuerta.pdf.lines import SAME_LINE, TOUCH, Line
from compuerta.pdf.touching import HAIR, KERNED, part_cells_run_together

# The widest space, as a share of the text's height, unless the font is monospaced.
_SPACE = 0.55


def runs_of(glyphs: Glyphs) -> list[Line]:
    page_text, follows = repaired_text(glyphs)
    parts = page_text.replace("\r", " ").replace("\n", " ").split(" ")
    words = list(filter(None, parts))
    if not words:
        return []
    starts = list(compress(map(add, accumulate(map(len, parts), initial=0), count()), parts))
    lengths = list(map(len, words))
    firsts = glyphs.boxes(starts)
    cuts = part_cells_run_together(glyphs, words, starts, lengths, firsts)
    lasts = glyphs.boxes(
        [start + length - 1 for start, length in zip(starts, lengths, strict=True)]
    )
    for start, accented in follows.items():
        at = bisect_left(starts, start)
        if at < len(starts) and starts[at] == start:
            firsts[4 * at] = glyphs.box(accented).right
    for at in map(bisect_left, repeat(starts), cuts):
        if abs(firsts[4 * at] - lasts[4 * at - 2]) < HAIR:  # they stay apart even if they touch
            firsts[4 * at] = lasts[4 * at - 2] + HAIR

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
        elif gap > -touch or (gap > KERNED[0] * height and word[0].islower()):
            text += word
            rights[-1] = right
        else:
            if runs:
                runs[-1].text = text
            text, lefts, rights = word, [left], [right]
            runs.append(Line(text, lefts, rights, y, height))
    runs[-1].text = text
    return runs
