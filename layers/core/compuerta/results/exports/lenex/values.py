"""Our values, as Lenex 3 spells them."""

import re
from typing import NamedTuple

from compuerta.results.model.ages import age_band
from compuerta.results.queries.meets import LoadedEvent
from compuerta.results.queries.swims import LoadedSwim

UNBOUNDED = -1
COURSES = {"lcm": "LCM", "scm": "SCM", "scy": "SCY"}
GENDERS = {"female": "F", "male": "M", "women": "F", "men": "M", "mixed": "X"}
_ROUNDS = {
    "heats": "PRE",
    "semifinal": "SEM",
    "final": "FIN",
    "timed_final": "TIM",
    "swim_off": "SOP",
}
STROKES = {
    "freestyle": "FREE", "backstroke": "BACK", "breaststroke": "BREAST", "butterfly": "FLY",
    "individual_medley": "MEDLEY", "freestyle_relay": "FREE", "medley_relay": "MEDLEY",
    "backstroke_relay": "BACK", "breaststroke_relay": "BREAST", "butterfly_relay": "FLY",
}  # fmt: skip
_STATUSES = {"dsq": "DSQ", "dns": "DNS", "dnf": "DNF", "scratch": "WDR"}
# Masters relays start at four swimmers of 18. Below this, a relay's ages are each swimmer's.
_LEAST_TOTAL_AGE = 72


class Ages(NamedTuple):
    least: int = UNBOUNDED
    most: int = UNBOUNDED
    is_total: bool = False


def ages_of(label: str | None, is_relay: bool) -> Ages:
    youngest, oldest = age_band(label or "")
    is_total = is_relay and (youngest or 0) >= _LEAST_TOTAL_AGE
    return Ages(youngest or UNBOUNDED, oldest or UNBOUNDED, is_total)


def round_of(event: LoadedEvent) -> str | None:
    return "TIMETRIAL" if event.time_trial else _ROUNDS.get(event.round)


def is_nation(text: str) -> bool:
    return re.fullmatch("[A-Z]{3}", text) is not None


def status_of(swim: LoadedSwim) -> str | None:
    return _STATUSES.get(swim.status) or ("EXH" if swim.exhibition else None)


def swim_time(time_ms: int | None) -> str:
    if not time_ms:
        return "NT"
    minutes, hundredths = divmod(time_ms // 10, 6000)
    return f"{minutes // 60:02}:{minutes % 60:02}:{hundredths / 100:05.2f}"


def reaction_time(time_ms: int | None) -> str | None:
    if time_ms is None:
        return None
    return f"{hundredths:+}" if (hundredths := round(time_ms / 10)) else "0"


def names_of(full_name: str) -> tuple[str, str]:
    """Last and first. A name printed without a comma is not cut by guesswork."""
    last, _, first = full_name.partition(",")
    return last.strip(), first.strip()


def team_number(team: LoadedSwim) -> int | None:
    """`Delfines B` and `Delfines 2` are both team 2."""
    mark = team.name.rpartition(" ")[2].strip("'\"")
    if re.fullmatch("[A-Z]", mark):
        return ord(mark) - ord("A") + 1
    return int(mark) if re.fullmatch("[1-9][0-9]?", mark) else None
