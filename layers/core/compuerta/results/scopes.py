"""A scope is a curated circuit of meets. Its profile holds its limits and its scoring."""

import re
import tomllib
from dataclasses import dataclass, fields, replace
from typing import Any

from compuerta.errors import UsageError
from compuerta.platform.spreadsheets import decode
from compuerta.platform.store import ObjectStore

CONFIGURATION_KEY = "config/scopes.toml"
DEFAULT_SCOPE = "fchmn_local"


@dataclass(frozen=True)
class Profile:
    """The defaults are the results contract's numbers."""

    max_points: float = 9
    max_relay_points: float = 18
    scoring: tuple[float, ...] = (9, 7, 6, 5, 4, 3, 2, 1)
    relay_scoring: tuple[float, ...] = (18, 14, 12, 10, 8, 6, 4, 2)
    min_time_ms: float = 10_000
    min_relay_time_ms: float = 25_000
    min_seed_ms: float = 25_000  # in races of 100 or more
    max_unread_ratio: float = 0.20
    governing_body_code: str = ""
    governing_body_name: str = ""

    def expected_points(self, place: int | None, is_relay: bool) -> float | None:
        table = self.relay_scoring if is_relay else self.scoring
        return table[place - 1] if place and 1 <= place <= len(table) else None


_BUILT_IN = {
    DEFAULT_SCOPE: Profile(
        governing_body_code="fchmn", governing_body_name="Federación Chilena Máster de Natación"
    )
}


def scope_name(text: str) -> str:
    name = text.strip().lower()
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,62}", name):
        raise UsageError(
            f"{text!r} is not a scope: use letters, digits, _ and -, as in fchmn_local."
        )
    return name


def profile_of(store: ObjectStore, scope: str | None) -> Profile:
    return configured_profiles(store).get(scope or "", Profile())


def configured_profiles(store: ObjectStore) -> dict[str, Profile]:
    return read_profiles(store.get(CONFIGURATION_KEY) or b"")


def read_profiles(content: bytes) -> dict[str, Profile]:
    try:
        tables = tomllib.loads(decode(content, "The scopes file"))
    except tomllib.TOMLDecodeError as error:
        raise UsageError(f"The scopes file is not TOML: {error}") from None
    return _BUILT_IN | {scope_name(name): _profile(name, table) for name, table in tables.items()}


def _profile(scope: str, table: object) -> Profile:
    if not isinstance(table, dict):
        raise UsageError(f"The scopes file sets {scope} outside any [scope] table.")
    values = {key.lower(): _setting(scope, key.lower(), value) for key, value in table.items()}
    if "scoring" in values:
        values.setdefault("relay_scoring", tuple(2 * points for points in values["scoring"]))
        values.setdefault("max_points", max(values["scoring"], default=0))
    if "relay_scoring" in values:
        values.setdefault("max_relay_points", max(values["relay_scoring"], default=0))
    return replace(_BUILT_IN.get(scope_name(scope), Profile()), **values)


def _setting(scope: str, key: str, value: object) -> Any:
    defaults = {field.name: field.default for field in fields(Profile)}
    if key not in defaults:
        raise UsageError(f"[{scope}] has no setting {key}. There are: {', '.join(defaults)}.")
    match defaults[key], value:
        case str(), str():
            return value
        case tuple(), list(numbers) if all(map(_is_amount, numbers)):
            return tuple(numbers)
        case int() | float(), _ if _is_amount(value):
            return value
    raise UsageError(f"[{scope}] {key} cannot be {value!r}; its default is {defaults[key]!r}.")


def _is_amount(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value < 1e6
