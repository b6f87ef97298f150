"""Fires a stack's schedules, as EventBridge would."""

import re
from datetime import UTC, datetime, timedelta

from compuerta.local.stack import Stack


class Schedules:
    """Each is due at the start, since a laptop has been off for most of the time."""

    def __init__(self, stack: Stack) -> None:
        self._stack = stack
        self._periods = {name: _period(rate) for name, rate in stack.schedules().items()}
        self._due = dict.fromkeys(self._periods, datetime.now(UTC))

    def fire_due(self, now: datetime | None = None) -> None:
        now = now or datetime.now(UTC)  # the monotonic clock stops while a laptop sleeps
        for name, period in self._periods.items():
            if self._due[name] <= now:
                self._due[name] = now + period
                self._stack.fire(name)


def _period(expression: str) -> timedelta:
    found = re.fullmatch(r"rate\((\d+) (minute|hour|day)s?\)", expression)
    if found is None:
        raise ValueError(f"the laptop runtime runs rate(...) schedules only, not {expression}")
    return timedelta(**{f"{found[2]}s": int(found[1])})
