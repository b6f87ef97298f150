"""A scope is a curated circuit of meets. Its profile holds its limits and its scoring."""

import re
import tomllib
from dataclasses import dataclass, fields, replace
from typing import Any

from compuerta.errors import UsageError
from compuerta.messages import message
from compuerta.results.model.canon import Course

DEFAULT_SCOPE = "fchmn_local"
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

    @classmethod
    def as_stored(cls, values: dict[str, Any]) -> "Profile":
        tables: dict[str, Any] = {
            name: tuple(table) for name, table in values.items() if isinstance(table, list)
        }
        return cls(**values | tables)

    def table(self, is_relay: bool) -> tuple[float, ...] | None:
        return self.relay_scoring if is_relay else self.scoring


CONTRACT = Profile()
# Of any other scope, and of a document with none. Its times need only be possible for their races.
UNCONFIGURED = Profile(
    max_points=None, max_relay_points=None, scoring=None, relay_scoring=None,
    min_time_ms=0, min_relay_time_ms=0, min_seed_ms=0, follows_contract=False,
)  # fmt: skip
_BUILT_IN = {
    DEFAULT_SCOPE: Profile(
        governing_body_code="fchmn", governing_body_name="Federación Chilena Máster de Natación"
    )
}


def scope_name(text: str) -> str:
    name = text.strip().lower()
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,62}", name):
        raise UsageError(message("scope.bad_name", text=text))
    return name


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
    defaults = {field.name: field.default for field in fields(Profile)}
    del defaults["follows_contract"]
    if key not in defaults:
        raise UsageError(
            message("scope.no_setting", name=scope, key=key, known=", ".join(defaults))
        )
    if key == "course":
        return _course(scope, value)
    match defaults[key], value:
        case str(), str():
            return value
        case tuple(), list(numbers) if all(map(_is_amount, numbers)):
            return tuple(numbers)
        case int() | float(), _ if _is_amount(value):
            return value
    values = {"value": repr(value), "default": repr(defaults[key])}
    raise UsageError(message("scope.bad_setting", name=scope, key=key, **values))


def _course(scope: str, value: object) -> str:
    text = str(value).strip().lower()
    course = _POOLS.get(text.removesuffix("m").strip(), text)
    if course not in set(Course):
        raise UsageError(message("scope.bad_course", name=scope, value=repr(value)))
    return str(course)


def _is_amount(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value < 1e6
