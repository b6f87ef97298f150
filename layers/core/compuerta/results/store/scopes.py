"""The scopes that are installed, as a TOML file in the bucket."""

from compuerta.platform.spreadsheets import decode
from compuerta.platform.store import ObjectStore
from compuerta.results.model.scopes import UNCONFIGURED, Profile, read_profiles

CONFIGURATION_KEY = "config/scopes.toml"


def profile_of(store: ObjectStore, scope: str | None) -> Profile:
    return configured_profiles(store).get(scope or "", UNCONFIGURED)


def configured_profiles(store: ObjectStore) -> dict[str, Profile]:
    return _profiles_in(store.get(CONFIGURATION_KEY) or b"")


def install_scopes(store: ObjectStore, content: bytes) -> None:
    """Replace the installed file. One with a mistake replaces nothing."""
    _profiles_in(content)
    store.put(CONFIGURATION_KEY, content, "application/toml")


def _profiles_in(content: bytes) -> dict[str, Profile]:
    return read_profiles(decode(content, "The scopes file"))
