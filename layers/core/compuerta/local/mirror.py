"""Keeps the laptop's buckets on disk, so that documents outlive the process."""

import threading
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import BinaryIO

from compuerta.platform.store import FolderStore

# A dropped file is only passing through, and its name may be one that no file can have.
_NOT_KEPT = "incoming/"


@dataclass
class Mirror:
    folders: dict[str, FolderStore] = field(default_factory=dict)  # by bucket
    lock: threading.RLock = field(default_factory=threading.RLock)
    _in_memory: dict[tuple[str, str], tuple[int, int] | None] = field(default_factory=dict)

    def save(self, bucket: str, key: str, content: bytes | BinaryIO) -> None:
        if folder := self._folder(bucket, key):
            with self.lock:
                if isinstance(content, bytes | bytearray):
                    folder.put(key, bytes(content))
                else:
                    content.seek(0)
                    folder.put(key, content)
                    content.seek(0)
                self._in_memory[bucket, key] = _stamp(folder, key)

    def delete(self, bucket: str, key: str) -> None:
        if folder := self._folder(bucket, key):
            folder.delete(key)

    def changed_on_disk(self, bucket: str, key: str) -> bytes | None:
        """What an earlier or another process wrote, if the bucket has not seen it yet."""
        folder = self._folder(bucket, key)
        if folder is None or (stamp := _stamp(folder, key)) == self._in_memory.get((bucket, key)):
            return None
        self._in_memory[bucket, key] = stamp
        return folder.get(key)

    def written_at(self, bucket: str, key: str) -> datetime:
        """In UTC and without a zone, as moto keeps it."""
        seconds = self.folders[bucket].path(key).stat().st_mtime
        return datetime.fromtimestamp(seconds, UTC).replace(tzinfo=None)

    def list_keys(self, bucket: str, prefix: str) -> list[str]:
        return self.folders[bucket].list_keys(prefix) if bucket in self.folders else []

    def _folder(self, bucket: str, key: str) -> FolderStore | None:
        return None if key.startswith(_NOT_KEPT) or key.endswith("/") else self.folders.get(bucket)


def _stamp(folder: FolderStore, key: str) -> tuple[int, int] | None:
    path = folder.path(key)
    return (path.stat().st_ino, path.stat().st_mtime_ns) if path.is_file() else None
