"""The files that a command is told to read."""

from pathlib import Path

from compuerta.errors import CompuertaError, UsageError
from compuerta.messages import message


def require_file(path: Path) -> Path:
    if not path.exists() or path.is_dir():
        raise UsageError(message("input.no_file", path=str(path)))
    return path


def read_at_most(path: Path, most_bytes: int) -> bytes:
    """A file's content. A larger one is refused without being read."""
    with require_file(path).open("rb") as file:
        content = file.read(most_bytes + 1)
    if len(content) > most_bytes:
        raise CompuertaError(message("input.too_large", name=path.name, most=most_bytes // 10**6))
    return content


def files_in(path: Path) -> list[Path]:
    """A folder's files, at any depth, but for hidden ones."""
    if not path.is_dir():
        return [path]
    found = (file for file in sorted(path.rglob("*")) if file.is_file())
    files = [f for f in found if not any(x.startswith(".") for x in f.relative_to(path).parts)]
    if not files:
        raise UsageError(f"{path} holds no files.")
    return files
