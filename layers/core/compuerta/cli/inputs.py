"""The files that a command is told to read."""

from pathlib import Path

from compuerta.errors import UsageError


def require_file(path: Path) -> Path:
    if not path.exists() or path.is_dir():
        raise UsageError(f"No such file: {path}")
    return path
