"""World records, by which a base time or a record line tells a 50 m pool from a 25 m one.

Each is a span in seconds, from the newest record known here to that of 2010, when World Aquatics
began to base its points on them. A later record falls outside its span, and so proves nothing.
"""

from compuerta.results.model.canon import Course, Stroke

Span = tuple[float, float]

_FREE, _BACK, _BREAST, _FLY, _MEDLEY, _FREE_RELAY, _MEDLEY_RELAY, *_ = Stroke
_COLUMNS = [(g, c) for g in ("men", "women") for c in (Course.LONG_METRES, Course.SHORT_METRES)]
_RECORDS: dict[tuple[str, int], tuple[Span | None, ...]] = {
    (_FREE, 50): ((20.88, 20.91), (19.90, 20.30), (23.61, 23.73), (22.83, 23.25)),
    (_FREE, 100): ((46.40, 46.91), (44.84, 44.94), (51.71, 52.07), (49.93, 51.01)),
    (_FREE, 200): ((102.00, 102.00), (98.61, 99.37), (112.23, 112.98), (109.36, 111.17)),
    (_FREE, 400): ((219.96, 220.07), (212.25, 212.77), (234.18, 239.15), (230.25, 234.92)),
    (_FREE, 800): ((452.12, 452.12), (440.46, 443.42), (484.12, 494.10), (474.00, 484.53)),
    (_FREE, 1500): ((870.67, 874.56), (846.88, 850.10), (920.48, 942.54), (908.24, 919.71)),
    (_BACK, 50): ((23.55, 24.04), (22.11, 22.61), (26.86, 27.06), (25.23, 25.70)),
    (_BACK, 100): ((51.60, 51.94), (48.16, 48.94), (57.13, 58.12), (54.02, 55.23)),
    (_BACK, 200): ((111.92, 111.92), (105.12, 106.11), (123.14, 124.81), (117.33, 120.18)),
    (_BREAST, 50): ((25.95, 26.67), (24.95, 25.25), (29.16, 29.80), (28.37, 28.80)),
    (_BREAST, 100): ((56.88, 58.58), (55.28, 55.61), (64.13, 64.45), (62.36, 62.70)),
    (_BREAST, 200): ((125.48, 127.31), (119.52, 120.67), (137.55, 140.12), (132.50, 134.57)),
    (_FLY, 50): ((22.27, 22.43), (21.32, 21.80), (24.43, 25.07), (23.72, 24.38)),
    (_FLY, 100): ((49.45, 49.82), (47.68, 48.48), (54.60, 56.06), (52.71, 55.05)),
    (_FLY, 200): ((110.34, 111.51), (106.85, 109.11), (121.81, 121.81), (119.32, 120.78)),
    (_MEDLEY, 200): ((112.69, 114.10), (108.88, 111.55), (125.70, 126.15), (121.63, 124.60)),
    (_MEDLEY, 400): ((242.50, 243.84), (234.81, 237.27), (263.65, 269.45), (255.48, 261.04)),
    (_FREE_RELAY, 200): (None, (80.77, 82.60), None, (92.50, 94.24)),
    (_FREE_RELAY, 400): ((188.24, 188.24), (181.66, 183.30), (207.96, 211.72), (205.01, 208.22)),
    (_FREE_RELAY, 800): ((418.55, 418.55), (400.51, 411.05), (457.50, 462.08), (450.13, 455.94)),
    (_MEDLEY_RELAY, 200): (None, (89.72, 90.51), None, (102.35, 104.04)),
    (_MEDLEY_RELAY, 400): ((206.78, 207.28), (198.68, 199.16), (229.34, 232.19), (220.41, 227.97)),
}


def world_records(gender: str, stroke: str, distance: int | None) -> dict[str, Span]:
    """By course."""
    spans = zip(_COLUMNS, _RECORDS.get((stroke, distance or 0), ()), strict=False)
    return {course: span for (of, course), span in spans if span and of == gender}
