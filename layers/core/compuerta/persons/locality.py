"""Where the disaster is: the clock that people there read, and how they write a phone number."""

import os
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from compuerta.errors import UsageError


def time_zone() -> ZoneInfo:
    name = os.environ.get("COMPUERTA_TIME_ZONE") or "America/Caracas"
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise UsageError(f"COMPUERTA_TIME_ZONE is {name}, which is not a time zone.") from None


def country() -> str:
    return (os.environ.get("COMPUERTA_COUNTRY") or "VE").upper()
