"""The stack's side: runs an operator's command against its own database and bucket."""

import io
import tempfile
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any

from compuerta.cli.database import stack_operator
from compuerta.cli.main import build_parser, exit_status
from compuerta.cli.stacks import key, map_paths
from compuerta.platform.store import FolderStore, ObjectStore


def operate(
    store: ObjectStore, operator: str, words: list[str], prefix: str, folders: list[int]
) -> dict[str, Any]:
    """Gives the exit status, and the number and name of each file that the command wrote."""
    args = build_parser(words[0]).parse_args(words)
    if named := getattr(args, "by", None):
        args.by = f"{operator} for {named}"  # nobody decides under another's name
    stdout, stderr = io.StringIO(), io.StringIO()
    with tempfile.TemporaryDirectory() as scratch:
        typed: dict[Path, Path] = {}  # what the operator typed, by its stand-in here

        def receive(path: Path) -> Path:
            number = len(typed)
            stand_in = Path(scratch, str(number), path.name.strip(".") or "folder")
            _fetch(store, key(prefix, "sent", number), stand_in, is_folder=number in folders)
            typed[stand_in] = path
            return stand_in

        map_paths(args, receive)
        received = {path: path.stat().st_ino for path in Path(scratch).rglob("*")}
        previous = stack_operator.set(operator)
        try:
            with redirect_stdout(stdout), redirect_stderr(stderr):
                status = exit_status(lambda: args.run(args))
        finally:
            stack_operator.reset(previous)
        written = []
        for number, stand_in in enumerate(typed):
            for name, file in _written(stand_in, received):
                with file.open("rb") as content:
                    store.put(key(prefix, "written", number, name), content)
                written.append([number, name])
    for name, stream in (("stdout", stdout), ("stderr", stderr)):
        text = stream.getvalue()
        for stand_in, path in typed.items():
            text = text.replace(str(stand_in), str(path))
        store.put(f"{prefix}/{name}", text.encode(errors="replace"), "text/plain")
    return {"status": status, "written": written}


def _fetch(store: ObjectStore, sent: str, stand_in: Path, *, is_folder: bool) -> None:
    (stand_in if is_folder else stand_in.parent).mkdir(parents=True)
    if is_folder:
        for file in store.list_keys(f"{sent}/"):
            FolderStore(stand_in).put(file.removeprefix(f"{sent}/"), store.get(file) or b"")
    elif (content := store.get(sent)) is not None:
        stand_in.write_bytes(content)


def _written(path: Path, received: dict[Path, int]) -> Iterator[tuple[str, Path]]:
    """Commands write a file by replacing it, so one that was only read keeps its inode."""
    files = {file.name: file for file in path.iterdir()} if path.is_dir() else {"": path}
    for name, file in files.items():
        if file.is_file() and file.stat().st_ino != received.get(file):
            yield name, file
