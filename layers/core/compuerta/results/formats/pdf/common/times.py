"""Printed times and numbers."""

import re
from functools import lru_cache

# 27.35, 1:06,54, 01:29.85 or 1:02:10.00. Single-digit seconds alone are points or a reaction.
# Looking ahead, and branches in place of repeated groups, halve the time of a search.
TIME = r"(?=[0-9])(?:[0-9]{1,3}:(?:[0-9]{1,3}:|)|)[0-9][0-9][.,][0-9][0-9]"
IS_TIME = re.compile(TIME).fullmatch
FIND_TIME = re.compile(rf"(?=[0-9])(?<![\d.,:]){TIME}(?![.,]?\d)").search


def milliseconds(time: str) -> int:
    digits = int(time[:-3].replace(":", "") + time[-2:])
    if digits >= 1_000_000 and time.count(":") == 2:
        hours, digits = divmod(digits, 1_000_000)
        digits += hours * 600_000
    return (digits - digits // 10_000 * 4_000) * 10


def all_milliseconds(times: list[str]) -> list[int]:
    """`milliseconds` of many times under an hour, at half the cost."""
    digits = " ".join(times).replace(":", "").replace(".", "").replace(",", "").split()
    return [(value - value // 10_000 * 4_000) * 10 for value in map(int, digits)]


def number(text: str) -> float:
    """`13.50`, `19,00`, or HY-TEK's `2 .50`."""
    return float(text if text.isdecimal() else "".join(text.split()).replace(",", "."))


@lru_cache(maxsize=1024)
def reaction_ms(text: str) -> int | None:
    """`+0.73`, `0,38` or `-0.06`; None for anything else, such as `NRT`."""
    return round(number(text) * 1000) if re.fullmatch(r"[+-]?\d?[.,]\d\d", text) else None
