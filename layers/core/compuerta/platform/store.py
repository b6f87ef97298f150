"""The object store, as use cases see it, and its form on disk."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, Protocol

from compuerta.platform.files import UNFINISHED_SUFFIX, replacing
from compuerta.platform.settings import home


class ObjectStore(Protocol):
    def get(self, key: str) -> bytes | None:
        """The object's content, or None if there is no such object."""

    def put(self, key: str, content: bytes | BinaryIO, content_type: str = "") -> None:
        """Store an object whole or not at all. A file is streamed."""

    def delete(self, key: str) -> None: ...

    def list_keys(self, prefix: str) -> list[str]: ...


@dataclass(frozen=True)
class FolderStore:
    """A bucket as files. The laptop runtime's bucket and direct commands share one."""

    root: Path

    @classmethod
    def at_home(cls, pipeline: str) -> "FolderStore":
        (home() / "buckets").mkdir(mode=0o700, parents=True, exist_ok=True)  # no other account's
        return cls(home() / "buckets" / pipeline)

    def path(self, key: str) -> Path:
        if {"", ".", ".."} & set(key.split("/")):
            raise ValueError(f"not a key that can be a file: {key!r}")
        return self.root / key

    def get(self, key: str) -> bytes | None:
        try:
            return self.path(key).read_bytes()
        except FileNotFoundError:
            return None

    def put(self, key: str, content: bytes | BinaryIO, content_type: str = "") -> None:
        with replacing(self.path(key)) as file:
            if isinstance(content, bytes):
                file.write(content)
            else:
                shutil.copyfileobj(content, file)

    def delete(self, key: str) -> None:
        self.path(key).unlink(missing_ok=True)

    def list_keys(self, prefix: str) -> list[str]:
        folder = self.root / prefix.rpartition("/")[0]
        files = (p for p in folder.rglob("*") if p.is_file() and p.suffix != UNFINISHED_SUFFIX)
        keys = (path.relative_to(self.root).as_posix() for path in files)
        return sorted(key for key in keys if key.startswith(prefix))
