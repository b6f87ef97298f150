"""A scope is a curated circuit of meets. Its profile holds its limits, scoring and seasons."""

import re
import tomllib
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from datetime import date
from typing import Any

from compuerta.errors import UsageError
from compuerta.messages import message
from compuerta.results.model.ages import OPEN, age_band
from compuerta.results.model.canon import Course

DEFAULT_SCOPE = "fchmn_local"
_MONTHS = (
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    "january february march april may june july august september october november december",
)
_BETWEEN_AGE_GROUPS = re.compile(r"[,;]|(?<![-–\s])(?<!\ba)(?<!\bto)\s+(?=\d)")
_POOLS = {"50": Course.LONG_METRES, "25": Course.SHORT_METRES}


@dataclass(frozen=True)
class Profile:
    """The defaults are the results contract's numbers. None leaves it to the document."""

    max_points: float | None = 9
    max_relay_points: float | None = 18
    scoring: tuple[float, ...] | None = (9, 7, 6, 5, 4, 3, 2, 1)
    relay_scoring: tuple[float, ...] | None = (18, 14, 12, 10, 8, 6, 4, 2)
    min_time_ms: float = 10_000
    min_relay_time_ms: float = 25_000
    min_seed_ms: float = 25_000  # in races of 100 or more
    max_unread_ratio: float = 0.20
    course: str = Course.UNKNOWN.value  # of a document that neither states nor proves its own
    governing_body_code: str = ""
    governing_body_name: str = ""
    follows_contract: bool = True  # if not, a document is judged by its own evidence
    # Only the site reads these, so they are kept out of the digest of an assessment.
    title: str = field(default="", repr=False)
    season_start: str = field(default="01-01", repr=False)  # month and day
    age_groups: str = field(default="", repr=False)  # `10&under, 11-12`; empty for those printed

    @classmethod
    def as_stored(cls, values: dict[str, Any]) -> "Profile":
        tables: dict[str, Any] = {
            name: tuple(table) for name, table in values.items() if isinstance(table, list)
        }
        return cls(**values | tables)

    def table(self, is_relay: bool) -> tuple[float, ...] | None:
        return self.relay_scoring if is_relay else self.scoring


SETTINGS = {f.name: f.default for f in fields(Profile) if f.name != "follows_contract"}
CONTRACT = Profile()
# Of any other scope, and of a document with none. Its times need only be possible for their races.
UNCONFIGURED = Profile(
    max_points=None, max_relay_points=None, scoring=None, relay_scoring=None,
    min_time_ms=0, min_relay_time_ms=0, min_seed_ms=0, follows_contract=False,
)  # fmt: skip
_BUILT_IN = {
    DEFAULT_SCOPE: Profile(
        governing_body_code="fchmn",
        governing_body_name="Federación Chilena Máster de Natación",
        title="FCHMN",
    )
}


def scope_name(text: str) -> str:
    name = text.strip().lower()
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,62}", name):
        raise UsageError(message("scope.bad_name", text=text))
    return name


def default_title(scope: str) -> str:
    """`Liga Austral` for `liga_austral`."""
    return re.sub("[_-]+", " ", scope).title()


def read_profiles(text: str) -> dict[str, Profile]:
    try:
        tables = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise UsageError(message("scope.not_toml", why=str(error))) from None
    return _BUILT_IN | {scope_name(name): _profile(name, table) for name, table in tables.items()}


def _profile(scope: str, table: object) -> Profile:
    if not isinstance(table, dict):
        raise UsageError(message("scope.outside_table", name=scope))
    values = {key.lower(): _setting(scope, key.lower(), value) for key, value in table.items()}
    if "scoring" in values:
        values.setdefault("relay_scoring", tuple(2 * points for points in values["scoring"]))
        values.setdefault("max_points", max(values["scoring"], default=0))
    if "relay_scoring" in values:
        values.setdefault("max_relay_points", max(values["relay_scoring"], default=0))
    return replace(_BUILT_IN.get(scope_name(scope), UNCONFIGURED), **values)


def _setting(scope: str, key: str, value: object) -> Any:
    if key not in SETTINGS:
        raise UsageError(
            message("scope.no_setting", name=scope, key=key, known=", ".join(SETTINGS))
        )
    if read := _READERS.get(key):
        return read(scope, value)
    match SETTINGS[key], value:
        case str(), str():
            return value
        case tuple(), list(numbers) if all(map(_is_amount, numbers)):
            return tuple(numbers)
        case int() | float(), _ if _is_amount(value):
            return value
    values = {"value": repr(value), "default": repr(SETTINGS[key])}
    raise UsageError(message("scope.bad_setting", name=scope, key=key, **values))


def _course(scope: str, value: object) -> str:
    text = str(value).strip().lower()
    course = _POOLS.get(text.removesuffix("m").strip(), text)
    if course not in set(Course):
        raise UsageError(message("scope.bad_course", name=scope, key="course", value=repr(value)))
    return str(course)


def _season_start(scope: str, value: object) -> str:
    """From a month (9, `septiembre`), a day in one (`15 September`), or `09-15`."""
    text = value.strftime("%m-%d") if isinstance(value, date) else str(value).strip().lower()
    numbers = [int(number) for number in re.findall("[0-9]{1,4}", text)]
    named = {
        month
        for names in _MONTHS
        for month, name in enumerate(names.split(), start=1)
        if any(name.startswith(word) for word in re.findall("[a-z]{3,}", text))
    }
    # `1/9` is September to some and January to others, so two bare numbers must be `MM-DD`.
    if len(named) == 1 or re.fullmatch("[0-9]{1,2}|[0-9]{2}-[0-9]{2}", text):
        month, day, *others = [*named, *numbers, 1][: max(2, len(named) + len(numbers))]
        with suppress(ValueError):
            if not others:
                return date(2001, month, day).strftime("%m-%d")
    raise UsageError(message("scope.bad_season", name=scope, key="season_start", value=repr(value)))


def _age_groups(scope: str, value: object) -> str:
    given = value if isinstance(value, list) else _BETWEEN_AGE_GROUPS.split(str(value))
    labels = [label for item in given if (label := str(item).strip())]
    for label in labels:
        band = age_band(label)
        if band == OPEN or not band.admits(band.youngest or 0):
            raise UsageError(
                message("scope.bad_age_group", name=scope, key="age_groups", value=repr(label))
            )
    return ", ".join(dict.fromkeys(age_band(label).label for label in labels))


_READERS = {"course": _course, "season_start": _season_start, "age_groups": _age_groups}


def _is_amount(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value < 1e6
