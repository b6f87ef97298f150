"""The sites that are checked on a schedule. There are none until a sources file is installed."""

import re
import tomllib
from dataclasses import dataclass
from typing import Any

from compuerta.errors import UsageError
from compuerta.platform.spreadsheets import decode
from compuerta.platform.store import ObjectStore
from compuerta.results.drivers.discovery.addresses import host_of
from compuerta.results.model.scopes import scope_name

CONFIGURATION_KEY = "config/sources.toml"
MAX_SOURCES = 25  # with the rounds that each may take, what one execution's history holds
_SETTINGS = ("urls", "hosts", "scope", "pages", "keywords", "pause_seconds", "enabled")


@dataclass(frozen=True)
class Source:
    name: str
    urls: tuple[str, ...]
    hosts: tuple[str, ...]  # those of its urls included
    scope: str | None
    pages: int
    keywords: tuple[str, ...]
    pause_seconds: float
    enabled: bool


def configured_sources(store: ObjectStore) -> dict[str, Source]:
    return read_sources(store.get(CONFIGURATION_KEY) or b"")


def read_sources(content: bytes) -> dict[str, Source]:
    try:
        tables = tomllib.loads(decode(content, "The sources file"))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise UsageError(f"The sources file is not TOML: {error}") from None
    if len(tables) > MAX_SOURCES:
        raise UsageError(f"The sources file has more than {MAX_SOURCES} sources.")
    sources: dict[str, Source] = {}
    for title, table in tables.items():
        if not isinstance(table, dict):
            raise UsageError(f"The sources file sets {title} outside any [source] table.")
        try:
            source = _source(title.lower(), {key.lower(): value for key, value in table.items()})
        except (ValueError, UsageError) as error:
            raise UsageError(f"The sources file, [{title}]: {error}") from None
        if sources.setdefault(source.name, source) is not source:
            raise UsageError(f"The sources file names {source.name} twice.")
    return sources


def _source(name: str, table: dict[str, Any]) -> Source:
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,62}", name):
        raise ValueError("a source's name has only letters, digits, _ and -.")
    if unknown := [key for key in table if key not in _SETTINGS]:
        raise ValueError(f"there is no setting {unknown[0]}. There are: {', '.join(_SETTINGS)}.")
    urls = _texts(table, "urls")
    if not urls or not all(map(host_of, urls)):
        raise ValueError("urls must list its pages, each beginning with http:// or https://.")
    others = [
        host_of(host if "//" in host else f"http://{host}") for host in _texts(table, "hosts")
    ]
    if not all(others) or any("*" in host for host in others):
        raise ValueError("hosts must name each host in full, as files.example.org.")
    if not isinstance(enabled := table.get("enabled", True), bool):
        raise ValueError("enabled must be true or false, without quotes.")
    if not isinstance(scope := table.get("scope", ""), str):
        raise ValueError("scope must be text in quotes.")
    return Source(
        name,
        urls,
        hosts=tuple(dict.fromkeys([*map(host_of, urls), *others])),
        scope=scope_name(scope) if scope else None,
        pages=int(_number(table, "pages", 1, 20)),
        keywords=_texts(table, "keywords"),
        pause_seconds=_number(table, "pause_seconds", 0, 20),
        enabled=enabled,
    )


def _texts(table: dict[str, Any], key: str) -> tuple[str, ...]:
    value = table.get(key, [])
    values = value if isinstance(value, list) else [value]
    if not all(isinstance(text, str) for text in values):
        raise ValueError(f"{key} must be text in quotes, or a list of such.")
    return tuple(text.strip() for text in values)


def _number(table: dict[str, Any], key: str, least: int, most: int) -> float:
    value = table.get(key, 1)
    if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= most:
        raise ValueError(f"{key} must be a number from {least} to {most}, without quotes.")
    return value
