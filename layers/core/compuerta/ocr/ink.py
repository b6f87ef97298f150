"""A picture of a page to its ink: level, straight, and without ruled lines.

Ink is an array of bytes, from 0 for paper to 255. Lengths are pixels of a page at about 300 dpi.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Ink = NDArray[np.uint8]

FAINT = 64  # anything lighter is paper
_MOST_SKEW = 6.0  # degrees
_COARSE = 4  # the paper's shade is measured in blocks of this side
_WIDEST_STROKE = 24
_THICKEST_RULE = 9
_SHORTEST_RULE = (80, 128)  # down and across: more than any letter


def ink_of(picture: Image.Image) -> Ink:
    """How much darker each pixel is than the paper around it, be that grey, stained or shaded."""
    paper = np.asarray(picture.reduce(_COARSE))
    for spread in (np.maximum, np.minimum):
        for axis in (0, 1):
            paper = _spread(paper, _WIDEST_STROKE // _COARSE + 1, axis, spread)
    shade = np.asarray(Image.fromarray(paper).resize(picture.size, Image.Resampling.BILINEAR))
    darker = shade - np.minimum(np.asarray(picture), shade)
    ink = (darker.astype(np.uint16) * 255 // np.maximum(shade, 128)).astype(np.uint8)
    sample = ink[::3, ::3]
    printed = sample[sample > FAINT // 2]
    darkest = max(float(np.percentile(printed, 99)), FAINT) if printed.size else 255
    levels: Ink = (np.arange(256) * 255 / darkest).clip(0, 255).astype(np.uint8)
    return np.asarray(levels[ink])


def skew_of(ink: Ink) -> float:
    """The turn, in degrees anticlockwise, that makes the lines level."""
    ys, xs = np.nonzero(ink[:, ::4] > 2 * FAINT)
    if not ys.size:
        return 0.0
    step = ys.size // 60_000 + 1
    down, across = ys[::step], xs[::step] * 4.0

    def sharpness(degrees: float) -> float:
        rows = down - across * np.tan(np.radians(degrees))
        counts = np.bincount((rows - rows.min()).astype(np.intp))
        return float(np.square(counts[3:] - counts[:-3]).sum())

    best = max(np.arange(-_MOST_SKEW, _MOST_SKEW, 0.15), key=sharpness)
    return round(float(max(best + np.arange(-0.15, 0.15, 0.01), key=sharpness)), 2)


def turned(ink: Ink, degrees: float) -> Ink:
    """Turned anticlockwise about its middle, on a sheet that holds all of it."""
    return np.asarray(Image.fromarray(ink).rotate(degrees, Image.Resampling.BICUBIC, expand=True))


def without_rules(ink: Ink) -> Ink:
    rules = np.zeros_like(ink)
    for axis, length in enumerate(_SHORTEST_RULE):
        # A scanned rule wavers, so it is thickened before it is followed.
        thick = _spread(ink, 3, 1 - axis, np.maximum)
        rule = _spread(_spread(thick, length + 1, axis, np.minimum), length + 1, axis, np.maximum)
        alone = _spread(_spread(ink, length + 1, axis, np.minimum), length + 1, axis, np.maximum)
        is_near_one = _spread(alone, 5, 1 - axis, np.maximum) > FAINT // 2
        rules = np.maximum(rules, rule * is_near_one)
    kept = ink - np.minimum(ink, rules)
    # An underline crosses the tails of letters, which go on below it.
    bridged = _spread(_spread(kept, _THICKEST_RULE, 0, np.maximum), _THICKEST_RULE, 0, np.minimum)
    return np.asarray(np.minimum(ink, bridged))


def _spread(values: Ink, size: int, axis: int, pick: Callable[..., Ink]) -> Ink:
    """The least or the most of the `size` values around each. It doubles its reach at each step."""
    margins = [(size // 2, size // 2) if at == axis else (0, 0) for at in (0, 1)]
    spread, reach = np.pad(values, margins, "edge").swapaxes(0, axis), 1
    while reach < size:
        step = min(reach, size - reach)
        spread, reach = pick(spread[:-step], spread[step:]), reach + step
    return spread.swapaxes(0, axis)
