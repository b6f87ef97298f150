"""Where things are, from the environment."""

import os
import sys
from pathlib import Path

from compuerta.errors import UsageError

_PACKAGE = Path(__file__).resolve().parents[1]


def required(variable: str) -> str:
    if value := os.environ.get(variable):
        return value
    raise UsageError(f"{variable} is not set")


def home() -> Path:
    """The folder that holds all local state."""
    if chosen := os.environ.get("COMPUERTA_HOME"):
        return Path(chosen).expanduser().resolve()
    user_data = "Library/Application Support" if sys.platform == "darwin" else ".local/share"
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / user_data) / "compuerta"


def application_root() -> Path:
    """The folder with `migrations/` and the templates: inside a built package, or the checkout."""
    packaged = _PACKAGE / "application"
    return packaged if packaged.is_dir() else _PACKAGE.parents[2]
