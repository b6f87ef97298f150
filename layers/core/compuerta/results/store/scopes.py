"""The scopes that are installed, as a TOML file in the bucket. Queries read `core.scope`."""

import tomllib
from typing import Any

from compuerta.platform.database import Connection, copy_rows, lock_until_commit
from compuerta.platform.spreadsheets import decode
from compuerta.platform.store import ObjectStore
from compuerta.results.model.scopes import UNCONFIGURED, Profile, read_profiles, scope_name

CONFIGURATION_KEY = "config/scopes.toml"


def profile_of(store: ObjectStore, scope: str | None) -> Profile:
    return configured_profiles(store).get(scope or "", UNCONFIGURED)


def configured_profiles(store: ObjectStore) -> dict[str, Profile]:
    return read_profiles(_installed(store))


def install_scopes(db: Connection, store: ObjectStore, content: bytes) -> None:
    """Replace the installed file. One with a mistake replaces nothing."""
    profiles = read_profiles(decode(content, "The scopes file"))
    with db.transaction():
        lock_until_commit(db, "compuerta.scopes")
        db.execute("DELETE FROM core.scope")
        settings = ((name, p.title, p.season_start, p.age_groups) for name, p in profiles.items())
        copy_rows(db, "core.scope", settings)
        store.put(CONFIGURATION_KEY, content, "application/toml")


def stated_settings(store: ObjectStore) -> dict[str, dict[str, Any]]:
    """What the file itself says of each scope, without the defaults."""
    tables = tomllib.loads(_installed(store))
    return {scope_name(n): {k.lower(): v for k, v in table.items()} for n, table in tables.items()}


def change_scope(
    db: Connection, store: ObjectStore, scope: str, changes: dict[str, object]
) -> None:
    """Make a scope or change its settings, keeping the file's comments. None removes a setting."""
    import tomlkit  # only the desk writes the file

    file = tomlkit.parse(_installed(store))
    name = next((name for name in file if scope_name(name) == scope), scope)
    table = file.setdefault(name, tomlkit.table())
    for setting, value in changes.items():
        key = next((key for key in table if key.lower() == setting), setting)
        if value is None:
            table.pop(key, None)
        else:
            table[key] = value
    install_scopes(db, store, tomlkit.dumps(file).encode())


def _installed(store: ObjectStore) -> str:
    return decode(store.get(CONFIGURATION_KEY) or b"", "The scopes file")
